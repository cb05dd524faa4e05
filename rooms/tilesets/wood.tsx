<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="wood" tilewidth="16" tileheight="16" tilecount="240" columns="16">
 <properties>
  <property name="palettes" value="0B 1B 2B, 0B 17 27, 0B 13 33"/>
  <property name="palettes-cold" value="0B 1C 2C, 0B 00 10, 0B 12 32"/>
  <property name="palettes-kindled" value="0B 1C 2B, 0B 17 27, 0B 13 33"/>
  <property name="palettes-warm" value="0A 1A 29, 0A 17 27, 0A 13 33"/>
  <property name="palettes-golden" value="09 18 28, 09 17 27, 09 13 37"/>
 </properties>
 <image source="wood.png" width="256" height="240"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="chest"/>
 <tile id="2" type="chest-open"/>
 <tile id="3" type="gate"/>
 <tile id="4" type="post"/>
 <tile id="5" type="pot"/>
 <tile id="6" type="sign"/>
 <tile id="7" type="stump"/>
 <tile id="8" type="switch"/>
 <tile id="9" type="switch-down"/>
 <tile id="10" type="target"/>
 <tile id="11" type="target-hit"/>
 <tile id="12" type="thicket"/>
 <tile id="13" type="tuft"/>
 <tile id="14" type="wood-span"/>
 <tile id="15" type="alderman-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="16" type="alderman-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="17" type="alderman-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="18" type="alderman-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="19" type="canopy-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="20" type="canopy-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="21" type="canopy-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="22" type="canopy-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="23" type="canopy-5">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="24" type="canopy-6">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="25" type="canopy-7">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="26" type="canopy-8">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="27" type="canopy-9">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="28" type="canopy-10">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="29" type="canopy-11">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="30" type="canopy-12">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="31" type="canopy-13">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="32" type="canopy-14">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="33" type="canopy-15">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="34" type="canopy-16">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="35" type="canopy-17">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="36" type="canopy-18">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="37" type="canopy-19">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="38" type="canopy-20">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="39" type="canopy-21">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="40" type="canopy-22">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="41" type="canopy-23">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="42" type="canopy-24">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="43" type="canopy-25">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="44" type="canopy-26">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="45" type="canopy-27">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="46" type="canopy-28">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="47" type="canopy-29">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="48" type="canopy-30">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="49" type="canopy-31">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="50" type="canopy-32">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="51" type="canopy-33">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="52" type="canopy-34">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="53" type="canopy-35">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="54" type="canopy-36">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="55" type="canopy-37">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="56" type="canopy-38">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="57" type="canopy-39">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="58" type="canopy-40">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="59" type="canopy-41">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="60" type="canopy-42">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="61" type="canopy-43">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="62" type="canopy-44">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="63" type="canopy-45">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="64" type="canopy-46">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="65" type="canopy-47">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="66" type="canopy-48">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="67" type="canopy-49">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="68" type="canopy-50">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="69" type="canopy-51">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="70" type="canopy-52">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="71" type="canopy-53">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="72" type="canopy-54">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="73" type="canopy-55">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="74" type="canopy-56">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="75" type="canopy-57">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="76" type="canopy-58">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="77" type="canopy-59">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="78" type="canopy-60">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="79" type="charcoal-clamp-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="80" type="charcoal-clamp-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="81" type="charcoal-clamp-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="82" type="charcoal-clamp-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="83" type="cliff-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="84" type="cliff-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="85" type="cliff-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="86" type="cliff-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="87" type="cliff-5">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="88" type="cliff-6">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="89" type="cliff-7">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="90" type="cliff-8">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="91" type="cliff-9">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="92" type="cliff-10">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="93" type="fallen-tree-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="94" type="fallen-tree-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="95" type="fallen-tree-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="96" type="fireflies-1">
  <animation>
   <frame tileid="96" duration="334"/>
   <frame tileid="191" duration="334"/>
  </animation>
 </tile>
 <tile id="97" type="fireflies-2">
  <animation>
   <frame tileid="97" duration="334"/>
   <frame tileid="192" duration="334"/>
  </animation>
 </tile>
 <tile id="98" type="glowcaps-1">
  <animation>
   <frame tileid="98" duration="334"/>
   <frame tileid="193" duration="334"/>
  </animation>
 </tile>
 <tile id="99" type="glowcaps-2">
  <animation>
   <frame tileid="99" duration="334"/>
   <frame tileid="194" duration="334"/>
  </animation>
 </tile>
 <tile id="100" type="great-toadstool-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="101" type="great-toadstool-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="102" type="great-toadstool-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="103" type="great-toadstool-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="104" type="great-trunk-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="105" type="great-trunk-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="106" type="great-trunk-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="107" type="great-trunk-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="108" type="lantern-post-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="108" duration="334"/>
   <frame tileid="195" duration="334"/>
  </animation>
 </tile>
 <tile id="109" type="moss-1"/>
 <tile id="110" type="moss-2"/>
 <tile id="111" type="moss-3"/>
 <tile id="112" type="moss-4"/>
 <tile id="113" type="moss-5"/>
 <tile id="114" type="moss-6"/>
 <tile id="115" type="moss-7"/>
 <tile id="116" type="moss-8"/>
 <tile id="117" type="path-1"/>
 <tile id="118" type="path-2"/>
 <tile id="119" type="path-3"/>
 <tile id="120" type="path-4"/>
 <tile id="121" type="path-5"/>
 <tile id="122" type="path-6"/>
 <tile id="123" type="path-7"/>
 <tile id="124" type="path-8"/>
 <tile id="125" type="path-9"/>
 <tile id="126" type="path-10"/>
 <tile id="127" type="path-11"/>
 <tile id="128" type="path-12"/>
 <tile id="129" type="path-13"/>
 <tile id="130" type="path-14"/>
 <tile id="131" type="path-15"/>
 <tile id="132" type="path-16"/>
 <tile id="133" type="path-17"/>
 <tile id="134" type="path-18"/>
 <tile id="135" type="path-19"/>
 <tile id="136" type="path-20"/>
 <tile id="137" type="path-21"/>
 <tile id="138" type="path-22"/>
 <tile id="139" type="path-23"/>
 <tile id="140" type="path-24"/>
 <tile id="141" type="path-25"/>
 <tile id="142" type="path-26"/>
 <tile id="143" type="path-27"/>
 <tile id="144" type="path-28"/>
 <tile id="145" type="path-29"/>
 <tile id="146" type="path-30"/>
 <tile id="147" type="path-31"/>
 <tile id="148" type="path-32"/>
 <tile id="149" type="path-33"/>
 <tile id="150" type="path-34"/>
 <tile id="151" type="path-35"/>
 <tile id="152" type="path-36"/>
 <tile id="153" type="path-37"/>
 <tile id="154" type="path-38"/>
 <tile id="155" type="path-39"/>
 <tile id="156" type="path-40"/>
 <tile id="157" type="path-41"/>
 <tile id="158" type="path-42"/>
 <tile id="159" type="path-43"/>
 <tile id="160" type="path-44"/>
 <tile id="161" type="path-45"/>
 <tile id="162" type="path-46"/>
 <tile id="163" type="path-47"/>
 <tile id="164" type="path-48"/>
 <tile id="165" type="path-49"/>
 <tile id="166" type="path-50"/>
 <tile id="167" type="path-51"/>
 <tile id="168" type="path-52"/>
 <tile id="169" type="path-53"/>
 <tile id="170" type="ravine-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="171" type="ravine-2">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="172" type="ravine-3">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="173" type="ravine-4">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="174" type="ravine-5">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="175" type="ravine-6">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="176" type="ravine-7">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="177" type="ravine-8">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="178" type="ravine-9">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="179" type="ravine-10">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="180" type="ravine-11">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="181" type="ravine-12">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="182" type="ravine-13">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="183" type="ravine-14">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="184" type="ravine-15">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="185" type="ravine-16">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="186" type="ravine-17">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="187" type="shade-1"/>
 <tile id="188" type="steps-1"/>
 <tile id="189" type="toadstools-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="190" type="trunk-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="196" type="lamp"/>
 <tile id="197" type="lamp-lit">
  <animation>
   <frame tileid="197" duration="334"/>
   <frame tileid="198" duration="334"/>
  </animation>
 </tile>
 <tile id="199" type="great-lamp"/>
 <tile id="200" type="great-lamp-lit">
  <animation>
   <frame tileid="200" duration="334"/>
   <frame tileid="201" duration="334"/>
  </animation>
 </tile>
 <tile id="202" type="great-lamp-roof">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="203" type="glow-nw"/>
 <tile id="204" type="glow-n"/>
 <tile id="205" type="glow-ne"/>
 <tile id="206" type="glow-w"/>
 <tile id="207" type="glow-e"/>
 <tile id="208" type="glow-sw"/>
 <tile id="209" type="glow-s"/>
 <tile id="210" type="glow-se"/>
 <tile id="211" type="wood-fire">
  <animation>
   <frame tileid="211" duration="334"/>
   <frame tileid="212" duration="334"/>
  </animation>
 </tile>
 <tile id="213" type="snag">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="214" type="snag-burning">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
  <animation>
   <frame tileid="214" duration="334"/>
   <frame tileid="215" duration="334"/>
  </animation>
 </tile>
 <tile id="216" type="shycap"/>
 <tile id="217" type="shycap-swollen"/>
 <tile id="218" type="pit-shycap">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="219" type="pit-shycap-swollen">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="220" type="rotten-log-west"/>
 <tile id="221" type="rotten-log-east"/>
 <tile id="222" type="hog-nest"/>
 <tile id="223" type="mist">
  <animation>
   <frame tileid="223" duration="334"/>
   <frame tileid="224" duration="334"/>
  </animation>
 </tile>
</tileset>
