<!-- What the Crypt's east and north wings draw besides the usual. -->
<DungeonData tileset="chantry">
  <TilePalette>
    <Tile char="." tile="floor"/>
    <Tile char="=" tile="paving"/>
    <Tile char="," tile="rubble"/>
    <Tile char="o" tile="hole"/>
    <Tile char="~" tile="liquid"/>
    <Tile char="#" tile="pillar"/>
    <Tile char="T" tile="statue"/>
    <Tile char="[" tile="tomb-left"/>
    <Tile char="]" tile="tomb-right"/>
    <Tile char="p" object="pot"/>
    <Tile char="%" tile="wall-top"/>
    <Tile char="W" tile="wall-face"/>
    <Tile char="N" tile="niche"/>
    <Tile char="*" object="candles-lit"/>
    <Tile char="i" object="door-candle"/>
    <Tile char="m" object="cobweb"/>
    <Tile char="b" object="block"/>
    <Tile char="e" object="east-candles"/>
    <Tile char="n" object="north-candles"/>
    <Tile char="G" object="east-great-candle"/>
    <Tile char="t" object="short-taper"/>
    <Tile char="k" object="stub"/>
    <Tile char="f" object="oil-pot"/>
    <Tile char="g" object="stocked-pot"/>
    <Tile char="_" object="plate"/>
    <Tile char="V" tile="vent"/>
    <Tile char="'" object="crypt-draught"/>
  </TilePalette>
</DungeonData>
