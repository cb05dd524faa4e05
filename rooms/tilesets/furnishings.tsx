<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="furnishings" tilewidth="16" tileheight="16" tilecount="32" columns="16">
 <properties>
  <property name="palettes" value="07 17 27, 07 17 37, 07 17 2C"/>
 </properties>
 <image source="furnishings.png" width="256" height="32"/>
 <tile id="0" type="wall-lanterns">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="1" type="wall-chart">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="2" type="wall-herbs">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="3" type="wall-tongs">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="4" type="wall-candles">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="5" type="wall-comb">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="6" type="wall-cog">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="7" type="wall-goose">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="8" type="ladder-top">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="9" type="ladder">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="10" type="oil-jars">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="11" type="logs">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="12" type="bench-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="13" type="bench-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="14" type="cauldron">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="15" type="coal">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="16" type="ember">
  <animation>
   <frame tileid="16" duration="167"/>
   <frame tileid="17" duration="167"/>
   <frame tileid="16" duration="167"/>
   <frame tileid="17" duration="167"/>
  </animation>
 </tile>
 <tile id="17" type="ember-frame-1"/>
 <tile id="18" type="house-lamp"/>
 <tile id="19" type="house-lamp-lit">
  <animation>
   <frame tileid="19" duration="167"/>
   <frame tileid="20" duration="167"/>
   <frame tileid="19" duration="167"/>
   <frame tileid="20" duration="167"/>
  </animation>
 </tile>
 <tile id="20" type="house-lamp-lit-frame-1"/>
 <tile id="21" type="flagstones"/>
 <tile id="22" type="flagstones-1"/>
 <tile id="23" type="thicket"/>
</tileset>
