<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="heights" tilewidth="16" tileheight="16" tilecount="288" columns="16">
 <properties>
  <property name="palettes" value="21 31 30, 0C 1B 30, 2D 10 30"/>
  <property name="palettes-cold" value="22 32 30, 0C 1C 30, 01 10 30"/>
  <property name="palettes-kindled" value="21 31 30, 0C 1C 30, 0C 10 30"/>
  <property name="palettes-warm" value="21 37 30, 0C 1A 30, 07 10 30"/>
  <property name="palettes-golden" value="21 37 30, 0C 19 30, 07 37 30"/>
 </properties>
 <image source="heights.png" width="256" height="288"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="boulder"/>
 <tile id="2" type="bridge"/>
 <tile id="3" type="chest"/>
 <tile id="4" type="chest-open"/>
 <tile id="5" type="door-open"/>
 <tile id="6" type="door-shut"/>
 <tile id="7" type="gate"/>
 <tile id="8" type="ice"/>
 <tile id="9" type="ice-block"/>
 <tile id="10" type="post"/>
 <tile id="11" type="sign"/>
 <tile id="12" type="snow-brazier"/>
 <tile id="13" type="snow-brazier-lit">
  <animation>
   <frame tileid="13" duration="334"/>
   <frame tileid="239" duration="334"/>
  </animation>
 </tile>
 <tile id="14" type="snow-butt"/>
 <tile id="15" type="snow-butt-hit"/>
 <tile id="16" type="snow-gale">
  <animation>
   <frame tileid="16" duration="167"/>
   <frame tileid="240" duration="167"/>
   <frame tileid="241" duration="167"/>
   <frame tileid="242" duration="167"/>
  </animation>
 </tile>
 <tile id="17" type="snow-man"/>
 <tile id="18" type="snow-winch"/>
 <tile id="19" type="snow-winch-thrown"/>
 <tile id="20" type="target"/>
 <tile id="21" type="target-hit"/>
 <tile id="22" type="tarn-e"/>
 <tile id="23" type="tarn-e-s"/>
 <tile id="24" type="tarn-glint"/>
 <tile id="25" type="tarn-n"/>
 <tile id="26" type="tarn-n-e"/>
 <tile id="27" type="tarn-n-e-s"/>
 <tile id="28" type="tarn-n-s-w"/>
 <tile id="29" type="tarn-n-w"/>
 <tile id="30" type="tarn-ne"/>
 <tile id="31" type="tarn-ne-se"/>
 <tile id="32" type="tarn-nw"/>
 <tile id="33" type="tarn-nw-sw"/>
 <tile id="34" type="tarn-s"/>
 <tile id="35" type="tarn-s-w"/>
 <tile id="36" type="tarn-se"/>
 <tile id="37" type="tarn-sw"/>
 <tile id="38" type="tarn-w"/>
 <tile id="39" type="thicket"/>
 <tile id="40" type="waystone"/>
 <tile id="41" type="heights-beacon">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="41" duration="334"/>
   <frame tileid="243" duration="334"/>
  </animation>
 </tile>
 <tile id="42" type="heights-bell">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="42" duration="334"/>
   <frame tileid="244" duration="334"/>
  </animation>
 </tile>
 <tile id="43" type="heights-cairn">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="44" type="heights-cliff">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="45" type="heights-cliff-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="46" type="heights-cliff-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="47" type="heights-cliff-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="48" type="heights-cliff-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="49" type="heights-cliff-e-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="50" type="heights-cliff-e-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="51" type="heights-cliff-e-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="52" type="heights-cliff-e-s">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="53" type="heights-cliff-e-s-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="54" type="heights-cliff-e-s-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="55" type="heights-cliff-e-s-nw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="56" type="heights-cliff-e-s-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="57" type="heights-cliff-e-sw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="58" type="heights-cliff-n">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="59" type="heights-cliff-n-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="60" type="heights-cliff-n-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="61" type="heights-cliff-n-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="62" type="heights-cliff-n-e-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="63" type="heights-cliff-n-e-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="64" type="heights-cliff-n-e-s">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="65" type="heights-cliff-n-e-sw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="66" type="heights-cliff-n-e-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="67" type="heights-cliff-n-s">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="68" type="heights-cliff-n-s-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="69" type="heights-cliff-n-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="70" type="heights-cliff-n-sw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="71" type="heights-cliff-n-sw-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="72" type="heights-cliff-n-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="73" type="heights-cliff-n-w-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="74" type="heights-cliff-n-w-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="75" type="heights-cliff-ne">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="76" type="heights-cliff-ne-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="77" type="heights-cliff-ne-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="78" type="heights-cliff-ne-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="79" type="heights-cliff-ne-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="80" type="heights-cliff-ne-sw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="81" type="heights-cliff-nw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="82" type="heights-cliff-nw-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="83" type="heights-cliff-nw-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="84" type="heights-cliff-nw-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="85" type="heights-cliff-nw-ne">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="86" type="heights-cliff-nw-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="87" type="heights-cliff-nw-se-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="88" type="heights-cliff-nw-sw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="89" type="heights-cliff-s">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="90" type="heights-cliff-s-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="91" type="heights-cliff-s-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="92" type="heights-cliff-s-ne">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="93" type="heights-cliff-s-nw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="94" type="heights-cliff-s-nw-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="95" type="heights-cliff-s-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="96" type="heights-cliff-s-w-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="97" type="heights-cliff-s-w-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="98" type="heights-cliff-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="99" type="heights-cliff-se-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="100" type="heights-cliff-sw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="101" type="heights-cliff-sw-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="102" type="heights-cliff-sw-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="103" type="heights-cliff-sw-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="104" type="heights-cliff-sw-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="105" type="heights-cliff-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="106" type="heights-cliff-w-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="107" type="heights-cliff-w-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="108" type="heights-cliff-w-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="109" type="heights-cliff-w-ne">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="110" type="heights-cliff-w-ne-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="111" type="heights-crevasse">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="112" type="heights-crevasse-2">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="113" type="heights-crevasse-e">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="114" type="heights-crevasse-e-s">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="115" type="heights-crevasse-e-s-w">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="116" type="heights-crevasse-e-sw">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="117" type="heights-crevasse-e-w">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="118" type="heights-crevasse-n">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="119" type="heights-crevasse-n-e">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="120" type="heights-crevasse-n-e-s">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="121" type="heights-crevasse-n-e-sw">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="122" type="heights-crevasse-n-s">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="123" type="heights-crevasse-n-s-w">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="124" type="heights-crevasse-n-se">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="125" type="heights-crevasse-n-sw">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="126" type="heights-crevasse-n-w">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="127" type="heights-crevasse-ne">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="128" type="heights-crevasse-ne-se">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="129" type="heights-crevasse-ne-sw">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="130" type="heights-crevasse-nw">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="131" type="heights-crevasse-nw-ne">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="132" type="heights-crevasse-nw-se">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="133" type="heights-crevasse-nw-sw">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="134" type="heights-crevasse-nw-sw-se">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="135" type="heights-crevasse-s">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="136" type="heights-crevasse-s-ne">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="137" type="heights-crevasse-s-nw">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="138" type="heights-crevasse-s-w">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="139" type="heights-crevasse-s-w-ne">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="140" type="heights-crevasse-se">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="141" type="heights-crevasse-sw">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="142" type="heights-crevasse-w">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="143" type="heights-crevasse-w-ne">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="144" type="heights-crevasse-w-se">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="145" type="heights-drift"/>
 <tile id="146" type="heights-drift-2"/>
 <tile id="147" type="heights-drift-3"/>
 <tile id="148" type="heights-drift-4"/>
 <tile id="149" type="heights-grass"/>
 <tile id="150" type="heights-ice-stone">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="151" type="heights-icefall">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="152" type="heights-masonry">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="153" type="heights-masonry-east">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="154" type="heights-masonry-west">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="155" type="heights-paws"/>
 <tile id="156" type="heights-pine-foot">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="157" type="heights-pine-top">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="158" type="heights-ribbon">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="158" duration="334"/>
   <frame tileid="245" duration="334"/>
  </animation>
 </tile>
 <tile id="159" type="heights-sapling">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="160" type="heights-slates">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="161" type="heights-slope-east">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="162" type="heights-slope-west">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="163" type="heights-snow"/>
 <tile id="164" type="heights-snow-2"/>
 <tile id="165" type="heights-snow-3"/>
 <tile id="166" type="heights-snow-4"/>
 <tile id="167" type="heights-snow-5"/>
 <tile id="168" type="heights-snow-6"/>
 <tile id="169" type="heights-snow-7"/>
 <tile id="170" type="heights-span"/>
 <tile id="171" type="heights-span-2"/>
 <tile id="172" type="heights-spire">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="173" type="heights-stairs"/>
 <tile id="174" type="heights-stairs-2"/>
 <tile id="175" type="heights-stone">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="176" type="heights-track"/>
 <tile id="177" type="heights-track-e"/>
 <tile id="178" type="heights-track-e-2"/>
 <tile id="179" type="heights-track-e-3"/>
 <tile id="180" type="heights-track-e-nw"/>
 <tile id="181" type="heights-track-e-s"/>
 <tile id="182" type="heights-track-e-s-2"/>
 <tile id="183" type="heights-track-e-s-3"/>
 <tile id="184" type="heights-track-e-s-w"/>
 <tile id="185" type="heights-track-e-sw"/>
 <tile id="186" type="heights-track-e-sw-2"/>
 <tile id="187" type="heights-track-e-w"/>
 <tile id="188" type="heights-track-n"/>
 <tile id="189" type="heights-track-n-2"/>
 <tile id="190" type="heights-track-n-3"/>
 <tile id="191" type="heights-track-n-e"/>
 <tile id="192" type="heights-track-n-e-2"/>
 <tile id="193" type="heights-track-n-e-s"/>
 <tile id="194" type="heights-track-n-e-sw"/>
 <tile id="195" type="heights-track-n-e-w"/>
 <tile id="196" type="heights-track-n-s"/>
 <tile id="197" type="heights-track-n-se"/>
 <tile id="198" type="heights-track-n-se-2"/>
 <tile id="199" type="heights-track-n-sw"/>
 <tile id="200" type="heights-track-n-sw-2"/>
 <tile id="201" type="heights-track-n-sw-3"/>
 <tile id="202" type="heights-track-n-w"/>
 <tile id="203" type="heights-track-n-w-2"/>
 <tile id="204" type="heights-track-n-w-3"/>
 <tile id="205" type="heights-track-ne"/>
 <tile id="206" type="heights-track-ne-2"/>
 <tile id="207" type="heights-track-ne-sw"/>
 <tile id="208" type="heights-track-ne-sw-2"/>
 <tile id="209" type="heights-track-nw"/>
 <tile id="210" type="heights-track-nw-2"/>
 <tile id="211" type="heights-track-nw-ne"/>
 <tile id="212" type="heights-track-nw-se"/>
 <tile id="213" type="heights-track-nw-se-2"/>
 <tile id="214" type="heights-track-s"/>
 <tile id="215" type="heights-track-s-2"/>
 <tile id="216" type="heights-track-s-3"/>
 <tile id="217" type="heights-track-s-ne"/>
 <tile id="218" type="heights-track-s-ne-2"/>
 <tile id="219" type="heights-track-s-ne-3"/>
 <tile id="220" type="heights-track-s-nw"/>
 <tile id="221" type="heights-track-s-nw-2"/>
 <tile id="222" type="heights-track-s-w"/>
 <tile id="223" type="heights-track-s-w-2"/>
 <tile id="224" type="heights-track-s-w-ne"/>
 <tile id="225" type="heights-track-se"/>
 <tile id="226" type="heights-track-se-2"/>
 <tile id="227" type="heights-track-sw"/>
 <tile id="228" type="heights-track-sw-2"/>
 <tile id="229" type="heights-track-w"/>
 <tile id="230" type="heights-track-w-2"/>
 <tile id="231" type="heights-track-w-3"/>
 <tile id="232" type="heights-track-w-ne"/>
 <tile id="233" type="heights-track-w-ne-2"/>
 <tile id="234" type="heights-track-w-ne-se"/>
 <tile id="235" type="heights-track-w-se"/>
 <tile id="236" type="heights-track-w-se-2"/>
 <tile id="237" type="heights-tube"/>
 <tile id="238" type="heights-window">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="246" type="lamp"/>
 <tile id="247" type="lamp-lit">
  <animation>
   <frame tileid="247" duration="334"/>
   <frame tileid="248" duration="334"/>
  </animation>
 </tile>
 <tile id="249" type="great-lamp"/>
 <tile id="250" type="great-lamp-lit">
  <animation>
   <frame tileid="250" duration="334"/>
   <frame tileid="251" duration="334"/>
  </animation>
 </tile>
 <tile id="252" type="great-lamp-roof">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="253" type="snow-crate"/>
 <tile id="254" type="vane-west"/>
 <tile id="255" type="vane-south"/>
 <tile id="256" type="tarn-thin"/>
 <tile id="257" type="tarn-melted"/>
 <tile id="258" type="meltwater"/>
 <tile id="259" type="windy-ice">
  <animation>
   <frame tileid="259" duration="167"/>
   <frame tileid="260" duration="167"/>
   <frame tileid="261" duration="167"/>
   <frame tileid="262" duration="167"/>
  </animation>
 </tile>
 <tile id="263" type="heights-arch">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="264" type="curling-ring"/>
 <tile id="265" type="ice-span"/>
</tileset>
