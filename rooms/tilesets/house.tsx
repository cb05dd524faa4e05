<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="house" tilewidth="16" tileheight="16" tilecount="64" columns="16">
 <properties>
  <property name="palettes" value="07 17 27, 07 17 37, 07 17 2C"/>
  <property name="palettes-night" value="0C 1C 27, 0C 1C 22, 0C 1C 2C"/>
  <property name="palettes-unlit" value="0C 01 1C, 0C 01 22, 0C 01 1C"/>
  <property name="palettes-lodge" value="07 17 27, 07 17 37, 07 17 21"/>
  <property name="palettes-chief" value="07 17 27, 07 17 30, 07 17 2A"/>
  <property name="palettes-shop" value="0B 17 27, 0B 17 37, 0B 17 2C"/>
  <property name="palettes-chandlery" value="06 17 27, 06 17 37, 06 17 2B"/>
  <property name="palettes-apiary" value="07 17 27, 07 17 38, 07 17 2A"/>
  <property name="palettes-bakery" value="06 17 27, 06 17 37, 06 17 21"/>
  <property name="palettes-smithy" value="0C 00 27, 0C 00 10, 0C 00 31"/>
  <property name="palettes-mill" value="08 00 37, 08 00 30, 08 00 21"/>
  <property name="palettes-healer" value="08 17 27, 08 17 39, 08 17 2A"/>
 </properties>
 <image source="house.png" width="256" height="64"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="floor-1"/>
 <tile id="2" type="floor-2"/>
 <tile id="3" type="floor-shade"/>
 <tile id="4" type="doormat"/>
 <tile id="5" type="pot"/>
 <tile id="6" type="chest"/>
 <tile id="7" type="chest-open"/>
 <tile id="8" type="sign"/>
 <tile id="9" type="stairs-down"/>
 <tile id="10" type="stool">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="11" type="barrel">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="12" type="plant">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="13" type="counter-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="14" type="counter">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="15" type="counter-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="16" type="wall-top">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="17" type="wall">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="18" type="wall-picture">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="19" type="window">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="20" type="void">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="21" type="side-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="22" type="side-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="23" type="side-s">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="24" type="corner-nw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="25" type="corner-ne">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="26" type="corner-sw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="27" type="corner-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="28" type="exit-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="29" type="exit"/>
 <tile id="30" type="exit-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="32" type="shelf-top">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="33" type="shelf">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="34" type="hearth-nw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="35" type="hearth-n">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="36" type="hearth-ne">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="37" type="hearth-sw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="38" type="hearth-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="39" type="hearth">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="39" duration="167"/>
   <frame tileid="57" duration="167"/>
   <frame tileid="58" duration="167"/>
   <frame tileid="59" duration="167"/>
  </animation>
 </tile>
 <tile id="40" type="hearth-cold">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="41" type="bed-n">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="42" type="bed-s">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="43" type="table-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="44" type="table-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="45" type="sack">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="46" type="anvil">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="47" type="loaves">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="48" type="rug-nw"/>
 <tile id="49" type="rug-n"/>
 <tile id="50" type="rug-ne"/>
 <tile id="51" type="rug-w"/>
 <tile id="52" type="rug"/>
 <tile id="53" type="rug-e"/>
 <tile id="54" type="rug-sw"/>
 <tile id="55" type="rug-s"/>
 <tile id="56" type="rug-se"/>
 <tile id="57" type="hearth-frame-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="58" type="hearth-frame-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="59" type="hearth-frame-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="60" type="millstone">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="61" type="honey">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="62" type="candles">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
</tileset>
