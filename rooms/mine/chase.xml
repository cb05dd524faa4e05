<!-- What the Moth Queen's train draws. -->
<DungeonData tileset="chase">
  <TilePalette>
    <Tile char="." tile="floor"/>
    <Tile char="-" tile="deck-north"/>
    <Tile char="_" tile="deck-south"/>
    <Tile char="[" tile="rear"/>
    <Tile char="]" tile="front"/>
    <Tile char="{" tile="rear-north"/>
    <Tile char="}" tile="front-north"/>
    <Tile char="(" tile="rear-south"/>
    <Tile char=")" tile="front-south"/>
    <Tile char="=" tile="sill"/>
    <Tile char="/" tile="sill-rear"/>
    <Tile char="|" tile="sill-front"/>
    <Tile char="x" tile="trestle-0"/>
    <Tile char="y" tile="trestle-1"/>
    <Tile char="a" tile="far-0"/>
    <Tile char="b" tile="far-1"/>
    <Tile char="c" tile="far-2"/>
    <Tile char="d" tile="far-3"/>
    <Tile char="e" tile="far-4"/>
    <Tile char="f" tile="far-5"/>
    <Tile char="g" tile="far-6"/>
    <Tile char="h" tile="far-7"/>
    <Tile char="i" tile="far-8"/>
    <Tile char="j" tile="far-9"/>
    <Tile char="k" tile="far-10"/>
    <Tile char="l" tile="far-11"/>
    <Tile char="m" tile="far-12"/>
    <Tile char="n" tile="far-13"/>
    <Tile char="o" tile="far-14"/>
    <Tile char="p" tile="far-15"/>
    <Tile char="1" tile="ridge-0"/>
    <Tile char="2" tile="ridge-1"/>
    <Tile char="3" tile="ridge-2"/>
    <Tile char="4" tile="ridge-3"/>
    <Tile char="5" tile="props-0"/>
    <Tile char="6" tile="props-1"/>
    <Tile char="7" tile="props-2"/>
    <Tile char="8" tile="props-3"/>
    <Tile char="O" object="queen-wheel" tile="sill"/>
    <Tile char="F" object="queen-cart"/>
    <Tile char="L" object="queen-lamp" tile="deck-north"/>
    <Tile char="N" object="queen-lane" tile="front"/>
    <Tile char="A" object="queen-aft" tile="far-10"/>
    <Tile char="M" object="queen-midway" tile="far-14"/>
    <Tile char="Z" object="queen-fore" tile="far-11"/>
    <Tile char="W" object="queen-windward" tile="far-5"/>
  </TilePalette>
</DungeonData>
