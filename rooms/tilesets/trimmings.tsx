<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="trimmings" tilewidth="16" tileheight="16" tilecount="64" columns="16">
 <properties>
  <property name="palettes" value="09 19 29, 17 19 27, 1C 19 3D"/>
 </properties>
 <image source="trimmings.png" width="256" height="64"/>
 <tile id="0" type="cobbles"/>
 <tile id="1" type="cobbles-1"/>
 <tile id="2" type="cobbles-2"/>
 <tile id="3" type="tall-grass"/>
 <tile id="4" type="tall-grass-1"/>
 <tile id="5" type="reeds"/>
 <tile id="6" type="toadstools"/>
 <tile id="7" type="bones"/>
 <tile id="8" type="steps"/>
 <tile id="9" type="briar"/>
 <tile id="10" type="gate"/>
 <tile id="11" type="beacon"/>
 <tile id="12" type="barrel">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="13" type="hive">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="14" type="logs">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="15" type="bench">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="16" type="scarecrow">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="17" type="dead-tree">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="18" type="column">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="19" type="wash-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="20" type="wash-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="21" type="hedge">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="22" type="hedge-down">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="23" type="drystone">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="24" type="drystone-down">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="25" type="fir">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="26" type="waterfall">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="26" duration="167"/>
   <frame tileid="28" duration="167"/>
   <frame tileid="29" duration="167"/>
   <frame tileid="30" duration="167"/>
  </animation>
 </tile>
 <tile id="27" type="waterfall-foot">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="27" duration="167"/>
   <frame tileid="31" duration="167"/>
   <frame tileid="32" duration="167"/>
   <frame tileid="33" duration="167"/>
  </animation>
 </tile>
 <tile id="28" type="waterfall-frame-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="29" type="waterfall-frame-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="30" type="waterfall-frame-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="31" type="waterfall-foot-frame-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="32" type="waterfall-foot-frame-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="33" type="waterfall-foot-frame-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="34" type="cobbles-n"/>
 <tile id="35" type="cobbles-s"/>
 <tile id="36" type="cobbles-w"/>
 <tile id="37" type="cobbles-e"/>
 <tile id="38" type="forest-deep-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="39" type="forest-deep-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="40" type="waystone"/>
 <tile id="41" type="waystone-awake"/>
 <tile id="42" type="thicket"/>
 <tile id="43" type="post"/>
 <tile id="44" type="target"/>
 <tile id="45" type="target-hit"/>
 <tile id="46" type="boulder"/>
 <tile id="47" type="beacon-fire">
  <animation>
   <frame tileid="47" duration="167"/>
   <frame tileid="48" duration="167"/>
   <frame tileid="47" duration="167"/>
   <frame tileid="48" duration="167"/>
  </animation>
 </tile>
 <tile id="48" type="beacon-fire-frame-1"/>
 <tile id="49" type="lamp-catching">
  <animation>
   <frame tileid="49" duration="167"/>
   <frame tileid="50" duration="167"/>
   <frame tileid="49" duration="167"/>
   <frame tileid="50" duration="167"/>
  </animation>
 </tile>
 <tile id="50" type="lamp-catching-frame-1"/>
 <tile id="51" type="great-lamp"/>
 <tile id="52" type="great-lamp-lit">
  <animation>
   <frame tileid="52" duration="167"/>
   <frame tileid="53" duration="167"/>
   <frame tileid="52" duration="167"/>
   <frame tileid="53" duration="167"/>
  </animation>
 </tile>
 <tile id="53" type="great-lamp-lit-frame-1"/>
 <tile id="54" type="great-lamp-roof">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
</tileset>
