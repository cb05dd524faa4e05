<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="cave" tilewidth="16" tileheight="16" tilecount="176" columns="16">
 <properties>
  <property name="palettes" value="07 17 27, 07 1C 3C, 07 13 33"/>
 </properties>
 <image source="cave.png" width="256" height="176"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="floor-1"/>
 <tile id="2" type="floor-2"/>
 <tile id="3" type="floor-3"/>
 <tile id="4" type="exit"/>
 <tile id="5" type="floor-bare"/>
 <tile id="6" type="hole">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="7" type="stalagmite">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="8" type="stone">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="9" type="crystal">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="9" duration="167"/>
   <frame tileid="109" duration="167"/>
   <frame tileid="9" duration="167"/>
   <frame tileid="110" duration="167"/>
  </animation>
 </tile>
 <tile id="10" type="crystal-rose">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="10" duration="167"/>
   <frame tileid="111" duration="167"/>
   <frame tileid="10" duration="167"/>
   <frame tileid="112" duration="167"/>
  </animation>
 </tile>
 <tile id="11" type="mushrooms">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="11" duration="167"/>
   <frame tileid="113" duration="167"/>
   <frame tileid="114" duration="167"/>
   <frame tileid="115" duration="167"/>
  </animation>
 </tile>
 <tile id="12" type="mushrooms-blue">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="12" duration="167"/>
   <frame tileid="116" duration="167"/>
   <frame tileid="117" duration="167"/>
   <frame tileid="118" duration="167"/>
  </animation>
 </tile>
 <tile id="13" type="sprouts"/>
 <tile id="14" type="sprouts-blue"/>
 <tile id="15" type="boulder"/>
 <tile id="16" type="pot"/>
 <tile id="17" type="chest"/>
 <tile id="18" type="chest-open"/>
 <tile id="19" type="sign"/>
 <tile id="20" type="block"/>
 <tile id="21" type="switch"/>
 <tile id="22" type="switch-down"/>
 <tile id="23" type="stairs-down"/>
 <tile id="24" type="wall-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="25" type="wall">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="26" type="wall-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="27" type="wall-foot-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="28" type="wall-foot">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="29" type="wall-foot-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="30" type="wall-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="31" type="tunnel"/>
 <tile id="32" type="pool-nw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="32" duration="167"/>
   <frame tileid="32" duration="167"/>
   <frame tileid="119" duration="167"/>
   <frame tileid="119" duration="167"/>
  </animation>
 </tile>
 <tile id="33" type="pool-n">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="33" duration="167"/>
   <frame tileid="33" duration="167"/>
   <frame tileid="120" duration="167"/>
   <frame tileid="120" duration="167"/>
  </animation>
 </tile>
 <tile id="34" type="pool-ne">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="34" duration="167"/>
   <frame tileid="34" duration="167"/>
   <frame tileid="121" duration="167"/>
   <frame tileid="121" duration="167"/>
  </animation>
 </tile>
 <tile id="35" type="pool-w">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="35" duration="167"/>
   <frame tileid="35" duration="167"/>
   <frame tileid="122" duration="167"/>
   <frame tileid="122" duration="167"/>
  </animation>
 </tile>
 <tile id="36" type="pool">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="36" duration="167"/>
   <frame tileid="123" duration="167"/>
   <frame tileid="124" duration="167"/>
   <frame tileid="125" duration="167"/>
  </animation>
 </tile>
 <tile id="37" type="pool-e">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="37" duration="167"/>
   <frame tileid="37" duration="167"/>
   <frame tileid="126" duration="167"/>
   <frame tileid="126" duration="167"/>
  </animation>
 </tile>
 <tile id="38" type="pool-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="38" duration="167"/>
   <frame tileid="38" duration="167"/>
   <frame tileid="127" duration="167"/>
   <frame tileid="127" duration="167"/>
  </animation>
 </tile>
 <tile id="39" type="pool-s">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="39" duration="167"/>
   <frame tileid="39" duration="167"/>
   <frame tileid="128" duration="167"/>
   <frame tileid="128" duration="167"/>
  </animation>
 </tile>
 <tile id="40" type="pool-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="40" duration="167"/>
   <frame tileid="40" duration="167"/>
   <frame tileid="129" duration="167"/>
   <frame tileid="129" duration="167"/>
  </animation>
 </tile>
 <tile id="41" type="pool-in-nw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="41" duration="167"/>
   <frame tileid="41" duration="167"/>
   <frame tileid="130" duration="167"/>
   <frame tileid="130" duration="167"/>
  </animation>
 </tile>
 <tile id="42" type="pool-in-ne">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="42" duration="167"/>
   <frame tileid="42" duration="167"/>
   <frame tileid="131" duration="167"/>
   <frame tileid="131" duration="167"/>
  </animation>
 </tile>
 <tile id="43" type="pool-in-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="43" duration="167"/>
   <frame tileid="43" duration="167"/>
   <frame tileid="132" duration="167"/>
   <frame tileid="132" duration="167"/>
  </animation>
 </tile>
 <tile id="44" type="pool-in-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="44" duration="167"/>
   <frame tileid="44" duration="167"/>
   <frame tileid="133" duration="167"/>
   <frame tileid="133" duration="167"/>
  </animation>
 </tile>
 <tile id="45" type="pool-still">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="48" type="rock-nw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="49" type="rock-n">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="50" type="rock-ne">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="51" type="rock-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="52" type="rock">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="53" type="rock-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="54" type="rock-sw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="55" type="rock-s">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="56" type="rock-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="57" type="rock-in-nw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="58" type="rock-in-ne">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="59" type="rock-in-sw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="60" type="rock-in-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="61" type="rock-ns">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="62" type="rock-nsw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="63" type="rock-nse">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="64" type="rock-we">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="65" type="rock-nwe">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="66" type="rock-swe">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="67" type="rock-nswe">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="68" type="rock-s-in-nw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="69" type="rock-e-in-nw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="70" type="rock-se-in-nw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="71" type="rock-s-in-ne">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="72" type="rock-w-in-ne">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="73" type="rock-sw-in-ne">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="74" type="rock-in-nw-in-ne">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="75" type="rock-s-in-nw-in-ne">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="76" type="rock-n-in-sw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="77" type="rock-e-in-sw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="78" type="rock-ne-in-sw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="79" type="rock-in-nw-in-sw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="80" type="rock-e-in-nw-in-sw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="81" type="rock-in-ne-in-sw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="82" type="rock-in-nw-in-ne-in-sw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="83" type="rock-n-in-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="84" type="rock-w-in-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="85" type="rock-nw-in-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="86" type="rock-in-nw-in-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="87" type="rock-in-ne-in-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="88" type="rock-w-in-ne-in-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="89" type="rock-in-nw-in-ne-in-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="90" type="rock-in-sw-in-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="91" type="rock-n-in-sw-in-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="92" type="rock-in-nw-in-sw-in-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="93" type="rock-in-ne-in-sw-in-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="94" type="rock-in-nw-in-ne-in-sw-in-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="96" type="pit-nw">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="97" type="pit-n">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="98" type="pit-ne">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="99" type="pit-w">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="100" type="pit">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="101" type="pit-e">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="102" type="pit-sw">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="103" type="pit-s">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="104" type="pit-se">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="105" type="pit-in-nw">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="106" type="pit-in-ne">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="107" type="pit-in-sw">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="108" type="pit-in-se">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="109" type="crystal-frame-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="110" type="crystal-frame-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="111" type="crystal-rose-frame-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="112" type="crystal-rose-frame-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="113" type="mushrooms-frame-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="114" type="mushrooms-frame-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="115" type="mushrooms-frame-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="116" type="mushrooms-blue-frame-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="117" type="mushrooms-blue-frame-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="118" type="mushrooms-blue-frame-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="119" type="pool-nw-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="120" type="pool-n-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="121" type="pool-ne-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="122" type="pool-w-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="123" type="pool-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="124" type="pool-frame-2">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="125" type="pool-frame-3">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="126" type="pool-e-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="127" type="pool-sw-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="128" type="pool-s-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="129" type="pool-se-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="130" type="pool-in-nw-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="131" type="pool-in-ne-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="132" type="pool-in-sw-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="133" type="pool-in-se-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="134" type="lamp"/>
 <tile id="137" type="lamp-lit">
  <animation>
   <frame tileid="137" duration="167"/>
   <frame tileid="138" duration="167"/>
   <frame tileid="137" duration="167"/>
   <frame tileid="138" duration="167"/>
  </animation>
 </tile>
 <tile id="138" type="lamp-lit-frame-1"/>
 <tile id="144" type="rushlight"/>
 <tile id="145" type="hearthstone"/>
 <tile id="146" type="rushlight-lit">
  <animation>
   <frame tileid="146" duration="334"/>
   <frame tileid="160" duration="334"/>
  </animation>
 </tile>
 <tile id="147" type="wreck-fire">
  <animation>
   <frame tileid="147" duration="334"/>
   <frame tileid="161" duration="334"/>
  </animation>
 </tile>
 <tile id="148" type="cave-fall">
  <animation>
   <frame tileid="148" duration="167"/>
   <frame tileid="162" duration="167"/>
   <frame tileid="163" duration="167"/>
   <frame tileid="164" duration="167"/>
  </animation>
 </tile>
 <tile id="149" type="cave-puddle"/>
 <tile id="150" type="cave-web"/>
 <tile id="151" type="cave-hearth"/>
 <tile id="152" type="cave-hearth-lit">
  <animation>
   <frame tileid="152" duration="334"/>
   <frame tileid="165" duration="334"/>
  </animation>
 </tile>
 <tile id="153" type="pit-nsw">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="154" type="pit-n-in-sw">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="155" type="pit-n-in-se">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="156" type="pit-nse">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="157" type="pit-s-in-ne">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="158" type="pit-ns">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="159" type="pit-s-in-nw">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
</tileset>
