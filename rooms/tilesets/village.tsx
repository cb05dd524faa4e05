<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="village" tilewidth="16" tileheight="16" tilecount="256" columns="16">
 <properties>
  <property name="palettes" value="09 19 29, 17 19 27, 1C 19 3D"/>
  <property name="palettes-night" value="0F 0C 1C, 07 0C 27, 01 0C 22"/>
  <property name="palettes-unlit" value="0C 0C 1C, 07 0C 27, 01 0C 22"/>
  <property name="palettes-lamplit" value="0F 0C 1B, 07 0C 27, 01 0C 23"/>
  <property name="palettes-aglow" value="0F 0C 19, 07 0C 27, 01 0C 26"/>
  <property name="palettes-glimmer" value="0F 0A 1A, 17 0A 27, 02 0A 35"/>
  <property name="palettes-twilight" value="0B 1B 2A, 17 1B 27, 02 1B 36"/>
  <property name="palettes-dawn" value="0C 1B 29, 17 1B 37, 01 1B 36"/>
  <property name="palettes-sunrise" value="09 19 28, 17 19 27, 11 19 37"/>
  <property name="palettes-morning" value="09 29 39, 17 29 38, 21 29 30"/>
  <property name="palettes-moor" value="0F 0B 1A, 07 0B 27, 01 0B 32"/>
 </properties>
 <image source="village.png" width="256" height="256"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="grass-1"/>
 <tile id="2" type="grass-2"/>
 <tile id="3" type="grass-3"/>
 <tile id="4" type="grass-bare"/>
 <tile id="5" type="flowers">
  <animation>
   <frame tileid="5" duration="167"/>
   <frame tileid="5" duration="167"/>
   <frame tileid="225" duration="167"/>
   <frame tileid="225" duration="167"/>
  </animation>
 </tile>
 <tile id="6" type="flowers-blue">
  <animation>
   <frame tileid="6" duration="167"/>
   <frame tileid="6" duration="167"/>
   <frame tileid="226" duration="167"/>
   <frame tileid="226" duration="167"/>
  </animation>
 </tile>
 <tile id="7" type="tuft"/>
 <tile id="8" type="stump"/>
 <tile id="9" type="bush">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="10" type="rock">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="11" type="hole">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="12" type="grave">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="13" type="grave-round">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="14" type="stepping-stones"/>
 <tile id="15" type="crops"/>
 <tile id="16" type="soil"/>
 <tile id="32" type="pot"/>
 <tile id="33" type="chest"/>
 <tile id="34" type="chest-open"/>
 <tile id="35" type="sign"/>
 <tile id="36" type="block"/>
 <tile id="37" type="switch"/>
 <tile id="38" type="switch-down"/>
 <tile id="39" type="stairs-down"/>
 <tile id="40" type="lamp"/>
 <tile id="41" type="lamp-lit">
  <animation>
   <frame tileid="41" duration="167"/>
   <frame tileid="227" duration="167"/>
   <frame tileid="41" duration="167"/>
   <frame tileid="227" duration="167"/>
  </animation>
 </tile>
 <tile id="42" type="fence">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="43" type="fence-down">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="44" type="shop-sign">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="48" type="tree-nw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="49" type="tree-ne">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="50" type="tree-sw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="51" type="tree-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="52" type="forest-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="53" type="forest-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="54" type="well-nw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="55" type="well-ne">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="56" type="well-sw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="57" type="well-se">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="58" type="bridge"/>
 <tile id="59" type="bridge-n"/>
 <tile id="60" type="bridge-s"/>
 <tile id="61" type="bridge-ns"/>
 <tile id="64" type="shingle-top-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="65" type="shingle-top">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="66" type="shingle-top-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="67" type="shingle-mid-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="68" type="shingle-mid">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="69" type="shingle-mid-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="70" type="shingle-eave-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="71" type="shingle-eave">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="72" type="shingle-eave-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="73" type="shingle-chimney">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="74" type="shingle-dormer">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="75" type="slate-top-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="76" type="slate-top">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="77" type="slate-top-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="78" type="slate-mid-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="79" type="slate-mid">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="80" type="slate-mid-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="81" type="slate-eave-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="82" type="slate-eave">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="83" type="slate-eave-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="84" type="slate-chimney">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="85" type="slate-dormer">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="86" type="roof-top-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="87" type="roof-top">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="88" type="roof-top-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="89" type="roof-mid-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="90" type="roof-mid">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="91" type="roof-mid-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="92" type="roof-eave-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="93" type="roof-eave">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="94" type="roof-eave-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="95" type="roof-chimney">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="96" type="roof-dormer">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="112" type="wall-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="113" type="wall">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="114" type="wall-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="115" type="wall-braced">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="116" type="wall-upper-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="117" type="wall-upper">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="118" type="wall-upper-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="119" type="window">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="120" type="window-lit">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="121" type="door-shut"/>
 <tile id="122" type="door-open"/>
 <tile id="123" type="note"/>
 <tile id="128" type="chapel-gable-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="129" type="chapel-gable-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="130" type="chapel-under-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="131" type="chapel-under-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="132" type="chapel-wall">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="133" type="chapel-wall-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="134" type="chapel-wall-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="135" type="chapel-foot">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="136" type="chapel-foot-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="137" type="chapel-foot-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="138" type="chapel-window">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="139" type="chapel-rose">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="140" type="chapel-arch">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="141" type="chapel-belfry">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="142" type="chapel-spire">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="144" type="cliff-top-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="145" type="cliff-top">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="146" type="cliff-top-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="147" type="cliff-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="148" type="cliff">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="149" type="cliff-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="150" type="cliff-foot-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="151" type="cliff-foot">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="152" type="cliff-foot-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="153" type="cave-mouth"/>
 <tile id="154" type="cliff-rim-nw">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="155" type="cliff-rim-n">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="156" type="cliff-rim-ne">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="157" type="cliff-rim-w">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="158" type="cliff-rim-e">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="160" type="water-nw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="160" duration="167"/>
   <frame tileid="160" duration="167"/>
   <frame tileid="228" duration="167"/>
   <frame tileid="228" duration="167"/>
  </animation>
 </tile>
 <tile id="161" type="water-n">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="161" duration="167"/>
   <frame tileid="161" duration="167"/>
   <frame tileid="229" duration="167"/>
   <frame tileid="229" duration="167"/>
  </animation>
 </tile>
 <tile id="162" type="water-ne">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="162" duration="167"/>
   <frame tileid="162" duration="167"/>
   <frame tileid="230" duration="167"/>
   <frame tileid="230" duration="167"/>
  </animation>
 </tile>
 <tile id="163" type="water-w">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="163" duration="167"/>
   <frame tileid="163" duration="167"/>
   <frame tileid="231" duration="167"/>
   <frame tileid="231" duration="167"/>
  </animation>
 </tile>
 <tile id="164" type="water">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="164" duration="167"/>
   <frame tileid="232" duration="167"/>
   <frame tileid="233" duration="167"/>
   <frame tileid="234" duration="167"/>
  </animation>
 </tile>
 <tile id="165" type="water-e">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="165" duration="167"/>
   <frame tileid="165" duration="167"/>
   <frame tileid="235" duration="167"/>
   <frame tileid="235" duration="167"/>
  </animation>
 </tile>
 <tile id="166" type="water-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="166" duration="167"/>
   <frame tileid="166" duration="167"/>
   <frame tileid="236" duration="167"/>
   <frame tileid="236" duration="167"/>
  </animation>
 </tile>
 <tile id="167" type="water-s">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="167" duration="167"/>
   <frame tileid="167" duration="167"/>
   <frame tileid="237" duration="167"/>
   <frame tileid="237" duration="167"/>
  </animation>
 </tile>
 <tile id="168" type="water-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="168" duration="167"/>
   <frame tileid="168" duration="167"/>
   <frame tileid="238" duration="167"/>
   <frame tileid="238" duration="167"/>
  </animation>
 </tile>
 <tile id="169" type="water-in-nw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="169" duration="167"/>
   <frame tileid="169" duration="167"/>
   <frame tileid="239" duration="167"/>
   <frame tileid="239" duration="167"/>
  </animation>
 </tile>
 <tile id="170" type="water-in-ne">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="170" duration="167"/>
   <frame tileid="170" duration="167"/>
   <frame tileid="240" duration="167"/>
   <frame tileid="240" duration="167"/>
  </animation>
 </tile>
 <tile id="171" type="water-in-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="171" duration="167"/>
   <frame tileid="171" duration="167"/>
   <frame tileid="241" duration="167"/>
   <frame tileid="241" duration="167"/>
  </animation>
 </tile>
 <tile id="172" type="water-in-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="172" duration="167"/>
   <frame tileid="172" duration="167"/>
   <frame tileid="242" duration="167"/>
   <frame tileid="242" duration="167"/>
  </animation>
 </tile>
 <tile id="173" type="water-still">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="174" type="water-lily">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="174" duration="167"/>
   <frame tileid="243" duration="167"/>
   <frame tileid="244" duration="167"/>
   <frame tileid="245" duration="167"/>
  </animation>
 </tile>
 <tile id="176" type="path-nw"/>
 <tile id="177" type="path-n"/>
 <tile id="178" type="path-ne"/>
 <tile id="179" type="path-w"/>
 <tile id="180" type="path"/>
 <tile id="181" type="path-e"/>
 <tile id="182" type="path-sw"/>
 <tile id="183" type="path-s"/>
 <tile id="184" type="path-se"/>
 <tile id="185" type="path-in-nw"/>
 <tile id="186" type="path-in-ne"/>
 <tile id="187" type="path-in-sw"/>
 <tile id="188" type="path-in-se"/>
 <tile id="189" type="path-ns"/>
 <tile id="190" type="path-nsw"/>
 <tile id="191" type="path-nse"/>
 <tile id="192" type="path-we"/>
 <tile id="193" type="path-nwe"/>
 <tile id="194" type="path-swe"/>
 <tile id="195" type="path-nswe"/>
 <tile id="196" type="path-s-in-nw"/>
 <tile id="197" type="path-e-in-nw"/>
 <tile id="198" type="path-se-in-nw"/>
 <tile id="199" type="path-s-in-ne"/>
 <tile id="200" type="path-w-in-ne"/>
 <tile id="201" type="path-sw-in-ne"/>
 <tile id="202" type="path-in-nw-in-ne"/>
 <tile id="203" type="path-s-in-nw-in-ne"/>
 <tile id="204" type="path-n-in-sw"/>
 <tile id="205" type="path-e-in-sw"/>
 <tile id="206" type="path-ne-in-sw"/>
 <tile id="207" type="path-in-nw-in-sw"/>
 <tile id="208" type="path-e-in-nw-in-sw"/>
 <tile id="209" type="path-in-ne-in-sw"/>
 <tile id="210" type="path-in-nw-in-ne-in-sw"/>
 <tile id="211" type="path-n-in-se"/>
 <tile id="212" type="path-w-in-se"/>
 <tile id="213" type="path-nw-in-se"/>
 <tile id="214" type="path-in-nw-in-se"/>
 <tile id="215" type="path-in-ne-in-se"/>
 <tile id="216" type="path-w-in-ne-in-se"/>
 <tile id="217" type="path-in-nw-in-ne-in-se"/>
 <tile id="218" type="path-in-sw-in-se"/>
 <tile id="219" type="path-n-in-sw-in-se"/>
 <tile id="220" type="path-in-nw-in-sw-in-se"/>
 <tile id="221" type="path-in-ne-in-sw-in-se"/>
 <tile id="222" type="path-in-nw-in-ne-in-sw-in-se"/>
 <tile id="223" type="path-pebbles"/>
 <tile id="224" type="path-worn"/>
 <tile id="225" type="flowers-frame-1"/>
 <tile id="226" type="flowers-blue-frame-1"/>
 <tile id="227" type="lamp-lit-frame-1"/>
 <tile id="228" type="water-nw-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="229" type="water-n-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="230" type="water-ne-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="231" type="water-w-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="232" type="water-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="233" type="water-frame-2">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="234" type="water-frame-3">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="235" type="water-e-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="236" type="water-sw-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="237" type="water-s-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="238" type="water-se-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="239" type="water-in-nw-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="240" type="water-in-ne-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="241" type="water-in-sw-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="242" type="water-in-se-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="243" type="water-lily-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="244" type="water-lily-frame-2">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="245" type="water-lily-frame-3">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
</tileset>
