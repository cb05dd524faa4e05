<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="moor" tilewidth="16" tileheight="16" tilecount="176" columns="16">
 <properties>
  <property name="palettes" value="09 19 29, 17 19 27, 1C 19 3D"/>
  <property name="palettes-cold" value="03 0C 1C, 07 0C 27, 01 0C 31"/>
  <property name="palettes-kindled" value="04 0C 1B, 07 0C 27, 01 0C 37"/>
  <property name="palettes-warm" value="04 0B 1A, 07 0B 27, 01 0B 37"/>
  <property name="palettes-glowing" value="04 0A 19, 17 0A 27, 01 0A 37"/>
  <property name="palettes-dawn" value="13 09 28, 17 09 27, 01 09 38"/>
  <property name="palettes-morning" value="04 19 29, 17 19 38, 11 19 30"/>
 </properties>
 <image source="moor.png" width="256" height="176"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="grass-1"/>
 <tile id="2" type="grass-2"/>
 <tile id="3" type="grass-3"/>
 <tile id="4" type="heather"/>
 <tile id="5" type="heather-1"/>
 <tile id="6" type="heather-2"/>
 <tile id="7" type="heather-3"/>
 <tile id="8" type="reeds"/>
 <tile id="9" type="fir-top">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="10" type="fir">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="11" type="fir-foot">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="12" type="crag">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="13" type="crag-top">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="14" type="crag-foot">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="15" type="cave-mouth"/>
 <tile id="16" type="steps"/>
 <tile id="17" type="waterfall">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="17" duration="167"/>
   <frame tileid="147" duration="167"/>
   <frame tileid="148" duration="167"/>
   <frame tileid="149" duration="167"/>
  </animation>
 </tile>
 <tile id="18" type="waterfall-foot">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="18" duration="167"/>
   <frame tileid="150" duration="167"/>
   <frame tileid="151" duration="167"/>
   <frame tileid="152" duration="167"/>
  </animation>
 </tile>
 <tile id="19" type="water-ripple">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="19" duration="167"/>
   <frame tileid="153" duration="167"/>
   <frame tileid="154" duration="167"/>
   <frame tileid="155" duration="167"/>
  </animation>
 </tile>
 <tile id="20" type="water-ripple-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="20" duration="167"/>
   <frame tileid="156" duration="167"/>
   <frame tileid="157" duration="167"/>
   <frame tileid="158" duration="167"/>
  </animation>
 </tile>
 <tile id="21" type="moor-ford-west">
  <animation>
   <frame tileid="21" duration="334"/>
   <frame tileid="159" duration="334"/>
  </animation>
 </tile>
 <tile id="22" type="moor-ford-east">
  <animation>
   <frame tileid="22" duration="334"/>
   <frame tileid="160" duration="334"/>
  </animation>
 </tile>
 <tile id="23" type="moor-rill"/>
 <tile id="24" type="planks-ns"/>
 <tile id="25" type="planks-we"/>
 <tile id="26" type="laid-ladder"/>
 <tile id="27" type="gap-calm"/>
 <tile id="28" type="gap-stir">
  <animation>
   <frame tileid="28" duration="334"/>
   <frame tileid="161" duration="334"/>
  </animation>
 </tile>
 <tile id="29" type="gap-gust">
  <animation>
   <frame tileid="29" duration="167"/>
   <frame tileid="162" duration="167"/>
   <frame tileid="163" duration="167"/>
   <frame tileid="164" duration="167"/>
  </animation>
 </tile>
 <tile id="30" type="gap-gust-2">
  <animation>
   <frame tileid="30" duration="167"/>
   <frame tileid="165" duration="167"/>
   <frame tileid="166" duration="167"/>
   <frame tileid="167" duration="167"/>
  </animation>
 </tile>
 <tile id="31" type="drystone">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="32" type="drystone-down">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="33" type="drystone-creep">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="34" type="menhir">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="35" type="carved-stone"/>
 <tile id="36" type="arch-nw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="37" type="arch-ne">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="38" type="arch-sw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="39" type="arch-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="40" type="flags"/>
 <tile id="41" type="flags-1"/>
 <tile id="42" type="flags-2"/>
 <tile id="43" type="straw"/>
 <tile id="44" type="straw-burning">
  <animation>
   <frame tileid="44" duration="334"/>
   <frame tileid="168" duration="334"/>
  </animation>
 </tile>
 <tile id="45" type="ash"/>
 <tile id="46" type="rushlight"/>
 <tile id="47" type="rushlight-lit">
  <animation>
   <frame tileid="47" duration="334"/>
   <frame tileid="169" duration="334"/>
  </animation>
 </tile>
 <tile id="48" type="peat-pot">
  <animation>
   <frame tileid="48" duration="167"/>
   <frame tileid="170" duration="167"/>
   <frame tileid="48" duration="167"/>
   <frame tileid="171" duration="167"/>
  </animation>
 </tile>
 <tile id="49" type="peat-embers"/>
 <tile id="50" type="wreck">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="51" type="wreck-fire">
  <animation>
   <frame tileid="51" duration="334"/>
   <frame tileid="172" duration="334"/>
  </animation>
 </tile>
 <tile id="52" type="glow-nw"/>
 <tile id="53" type="glow-n"/>
 <tile id="54" type="glow-ne"/>
 <tile id="55" type="glow-w"/>
 <tile id="56" type="glow-e"/>
 <tile id="57" type="glow-sw"/>
 <tile id="58" type="glow-s"/>
 <tile id="59" type="glow-se"/>
 <tile id="60" type="lamp"/>
 <tile id="61" type="great-lamp"/>
 <tile id="62" type="great-lamp-lit">
  <animation>
   <frame tileid="62" duration="167"/>
   <frame tileid="173" duration="167"/>
   <frame tileid="62" duration="167"/>
   <frame tileid="174" duration="167"/>
  </animation>
 </tile>
 <tile id="63" type="chest"/>
 <tile id="64" type="chest-open"/>
 <tile id="65" type="sign"/>
 <tile id="66" type="tuft"/>
 <tile id="67" type="thicket"/>
 <tile id="68" type="gate"/>
 <tile id="69" type="switch"/>
 <tile id="70" type="door-shut"/>
 <tile id="71" type="door-open"/>
 <tile id="72" type="lamp-lit">
  <animation>
   <frame tileid="72" duration="334"/>
   <frame tileid="175" duration="334"/>
  </animation>
 </tile>
 <tile id="73" type="stump"/>
 <tile id="74" type="switch-down"/>
 <tile id="75" type="grave-round">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="76" type="headstone"/>
 <tile id="77" type="great-lamp-roof">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="78" type="lost-property"/>
 <tile id="79" type="cracked"/>
 <tile id="80" type="saint-top">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="81" type="saint"/>
 <tile id="82" type="dead-tree">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="83" type="chapel-spire">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="84" type="chapel-belfry">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="85" type="chapel-gable-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="86" type="chapel-wall">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="87" type="chapel-gable-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="88" type="chapel-under-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="89" type="chapel-rose">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="90" type="chapel-under-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="91" type="chapel-wall-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="92" type="chapel-window">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="93" type="chapel-arch">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="94" type="chapel-wall-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="95" type="chapel-foot-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="96" type="chapel-foot">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="97" type="chapel-foot-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="98" type="thatch-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="99" type="thatch">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="100" type="thatch-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="101" type="thatch-eave">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="102" type="water-w">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="103" type="water">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="104" type="water-e">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="105" type="path-we"/>
 <tile id="106" type="water-nw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="107" type="water-in-nw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="108" type="water-n">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="109" type="water-ne">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="110" type="water-in-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="111" type="water-s">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="112" type="water-in-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="113" type="water-in-ne">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="114" type="water-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="115" type="water-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="116" type="path-nwe"/>
 <tile id="117" type="path-nw-in-se"/>
 <tile id="118" type="path-se-in-nw"/>
 <tile id="119" type="path-ns"/>
 <tile id="120" type="path-w-in-ne-in-se"/>
 <tile id="121" type="path-nse"/>
 <tile id="122" type="path-nsw"/>
 <tile id="123" type="path-s-in-nw-in-ne"/>
 <tile id="124" type="water-e-in-nw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="125" type="water-n-in-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="126" type="water-s-in-nw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="127" type="water-in-ne-in-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="128" type="path-swe"/>
 <tile id="129" type="path-nw"/>
 <tile id="130" type="path-e-in-nw"/>
 <tile id="131" type="path-n"/>
 <tile id="132" type="path-in-nw-in-ne"/>
 <tile id="133" type="path-ne"/>
 <tile id="134" type="path-in-nw-in-sw-in-se"/>
 <tile id="135" type="path-se"/>
 <tile id="136" type="path-s"/>
 <tile id="137" type="path-sw"/>
 <tile id="138" type="path-in-sw-in-se"/>
 <tile id="139" type="water-nwe">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="140" type="water-ns">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="141" type="water-ne-in-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="142" type="water-we">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="143" type="water-in-ne-in-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="144" type="water-e-in-nw-in-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="145" type="water-s-in-ne">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="146" type="water-se-in-nw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
</tileset>
