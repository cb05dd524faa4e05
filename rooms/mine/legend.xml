<!-- What the Gloam Mine's rooms draw besides the usual. -->
<DungeonData tileset="mine" base="../palettes/mine.xml">
  <TilePalette>
    <!-- Only objects give light, so these are objects on solid ground. -->
    <Tile char="*" object="pit-fire" tile="brazier"/>
    <Tile char="V" object="mine-vein" tile="vein"/>
    <Tile char="H" tile="boards"/>
    <Tile char="1" tile="geode-1"/>
    <Tile char="2" tile="geode-2"/>
    <Tile char="3" tile="geode-3"/>
    <Tile char="4" tile="geode-4"/>
    <Tile char="5" tile="geode-5"/>
    <Tile char="6" object="mine-geode-west" tile="geode-6"/>
    <Tile char="7" object="mine-geode-east" tile="geode-7"/>
    <Tile char="8" tile="geode-8"/>
    <Tile char="(" tile="geode-9"/>
    <Tile char="9" tile="geode-10"/>
    <Tile char="0" tile="geode-11"/>
    <Tile char=")" tile="geode-12"/>

    <Tile char="K" object="mine-crystal-switch"/>
    <Tile char="j" object="mine-shard"/>
    <Tile char="i" object="mine-candle"/>
    <Tile char="!" object="mine-stub"/>
    <Tile char="L" object="pit-lamp-lit"/>
    <Tile char="t" object="target"/>
    <Tile char="_" object="plate"/>
    <Tile char="m" object="lamp-cart" tile="rail-across"/>
    <Tile char="n" object="lamp-cart" tile="rail-along"/>
    <Tile char="e" object="block" tile="rail-along"/>
    <Tile char="r" object="wickfly-perch"/>
    <Tile char="F" object="mine-kettle"/>
    <Tile char="W" object="mine-web-floor" tile="hole"/>
    <Tile char="v" object="mine-web" tile="hole"/>
  </TilePalette>
</DungeonData>
