<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="fen" tilewidth="16" tileheight="16" tilecount="336" columns="16">
 <properties>
  <property name="palettes" value="0A 18 28, 0C 18 3B, 17 18 37"/>
  <property name="palettes-cold" value="0C 0B 1B, 01 0B 3C, 07 0B 3D"/>
  <property name="palettes-kindled" value="0C 0A 1A, 01 0A 3B, 07 0A 37"/>
  <property name="palettes-warm" value="0B 19 29, 0C 19 3B, 17 19 37"/>
  <property name="palettes-golden" value="08 18 28, 0C 18 37, 17 18 37"/>
 </properties>
 <image source="fen.png" width="256" height="336"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="bed"/>
 <tile id="2" type="block"/>
 <tile id="3" type="boulder"/>
 <tile id="4" type="bridge"/>
 <tile id="5" type="chest"/>
 <tile id="6" type="chest-open"/>
 <tile id="7" type="current-east">
  <animation>
   <frame tileid="7" duration="167"/>
   <frame tileid="238" duration="167"/>
   <frame tileid="239" duration="167"/>
   <frame tileid="240" duration="167"/>
  </animation>
 </tile>
 <tile id="8" type="current-north">
  <animation>
   <frame tileid="8" duration="167"/>
   <frame tileid="241" duration="167"/>
   <frame tileid="242" duration="167"/>
   <frame tileid="243" duration="167"/>
  </animation>
 </tile>
 <tile id="9" type="current-south">
  <animation>
   <frame tileid="9" duration="167"/>
   <frame tileid="244" duration="167"/>
   <frame tileid="245" duration="167"/>
   <frame tileid="246" duration="167"/>
  </animation>
 </tile>
 <tile id="10" type="current-west">
  <animation>
   <frame tileid="10" duration="167"/>
   <frame tileid="247" duration="167"/>
   <frame tileid="248" duration="167"/>
   <frame tileid="249" duration="167"/>
  </animation>
 </tile>
 <tile id="11" type="door-open"/>
 <tile id="12" type="door-shut"/>
 <tile id="13" type="fen-bell"/>
 <tile id="14" type="fen-bell-rung"/>
 <tile id="15" type="fen-span"/>
 <tile id="16" type="flood"/>
 <tile id="17" type="gate"/>
 <tile id="18" type="post"/>
 <tile id="19" type="pot"/>
 <tile id="20" type="sign"/>
 <tile id="21" type="sluice"/>
 <tile id="22" type="sluice-open"/>
 <tile id="23" type="stump"/>
 <tile id="24" type="switch"/>
 <tile id="25" type="switch-down"/>
 <tile id="26" type="target"/>
 <tile id="27" type="target-hit"/>
 <tile id="28" type="thicket"/>
 <tile id="29" type="tuft"/>
 <tile id="30" type="waystone"/>
 <tile id="31" type="boardwalk-1"/>
 <tile id="32" type="boardwalk-2"/>
 <tile id="33" type="cottage-door-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="34" type="cottage-roof-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="35" type="cottage-roof-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="36" type="cottage-roof-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="37" type="cottage-roof-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="38" type="cottage-roof-5">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="39" type="cottage-roof-6">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="40" type="cottage-roof-7">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="41" type="cottage-roof-8">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="42" type="cottage-wall-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="43" type="cottage-wall-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="44" type="cottage-wall-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="45" type="cottage-wall-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="46" type="foam-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="46" duration="334"/>
   <frame tileid="250" duration="334"/>
  </animation>
 </tile>
 <tile id="47" type="ford-1"/>
 <tile id="48" type="ford-2"/>
 <tile id="49" type="ford-3"/>
 <tile id="50" type="ford-4"/>
 <tile id="51" type="ford-5"/>
 <tile id="52" type="grass-1"/>
 <tile id="53" type="grass-2"/>
 <tile id="54" type="grass-3"/>
 <tile id="55" type="grass-4"/>
 <tile id="56" type="grass-5"/>
 <tile id="57" type="grass-6"/>
 <tile id="58" type="grass-7"/>
 <tile id="59" type="hurdle-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="60" type="lantern-post-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="60" duration="334"/>
   <frame tileid="251" duration="334"/>
  </animation>
 </tile>
 <tile id="61" type="lily-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="62" type="lily-2">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="63" type="lily-3">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="64" type="lily-4">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="65" type="lily-5">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="66" type="lily-6">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="67" type="lily-7">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="68" type="marigolds-1">
  <animation>
   <frame tileid="68" duration="334"/>
   <frame tileid="252" duration="334"/>
  </animation>
 </tile>
 <tile id="69" type="marigolds-2">
  <animation>
   <frame tileid="69" duration="334"/>
   <frame tileid="253" duration="334"/>
  </animation>
 </tile>
 <tile id="70" type="mill-roof-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="71" type="mill-roof-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="72" type="mill-roof-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="73" type="mill-roof-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="74" type="mill-roof-5">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="75" type="mill-roof-6">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="76" type="mill-roof-7">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="77" type="mill-roof-8">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="78" type="mill-roof-9">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="79" type="mill-roof-10">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="80" type="mill-roof-11">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="81" type="mill-wall-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="82" type="mill-wall-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="83" type="mill-wall-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="84" type="mill-wall-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="85" type="mill-wheel-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="85" duration="167"/>
   <frame tileid="254" duration="167"/>
   <frame tileid="255" duration="167"/>
   <frame tileid="256" duration="167"/>
  </animation>
 </tile>
 <tile id="86" type="mill-wheel-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="86" duration="167"/>
   <frame tileid="257" duration="167"/>
   <frame tileid="258" duration="167"/>
   <frame tileid="259" duration="167"/>
  </animation>
 </tile>
 <tile id="87" type="mill-wheel-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="87" duration="167"/>
   <frame tileid="260" duration="167"/>
   <frame tileid="261" duration="167"/>
   <frame tileid="262" duration="167"/>
  </animation>
 </tile>
 <tile id="88" type="mill-wheel-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="88" duration="167"/>
   <frame tileid="263" duration="167"/>
   <frame tileid="264" duration="167"/>
   <frame tileid="265" duration="167"/>
  </animation>
 </tile>
 <tile id="89" type="mill-wheel-5">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="89" duration="167"/>
   <frame tileid="266" duration="167"/>
   <frame tileid="267" duration="167"/>
   <frame tileid="268" duration="167"/>
  </animation>
 </tile>
 <tile id="90" type="mill-wheel-6">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="90" duration="167"/>
   <frame tileid="269" duration="167"/>
   <frame tileid="270" duration="167"/>
   <frame tileid="271" duration="167"/>
  </animation>
 </tile>
 <tile id="91" type="path-1"/>
 <tile id="92" type="path-2"/>
 <tile id="93" type="path-3"/>
 <tile id="94" type="path-4"/>
 <tile id="95" type="path-5"/>
 <tile id="96" type="path-6"/>
 <tile id="97" type="path-7"/>
 <tile id="98" type="path-8"/>
 <tile id="99" type="path-9"/>
 <tile id="100" type="path-10"/>
 <tile id="101" type="path-11"/>
 <tile id="102" type="path-12"/>
 <tile id="103" type="path-13"/>
 <tile id="104" type="path-14"/>
 <tile id="105" type="path-15"/>
 <tile id="106" type="path-16"/>
 <tile id="107" type="path-17"/>
 <tile id="108" type="path-18"/>
 <tile id="109" type="path-19"/>
 <tile id="110" type="path-20"/>
 <tile id="111" type="path-21"/>
 <tile id="112" type="path-22"/>
 <tile id="113" type="path-23"/>
 <tile id="114" type="path-24"/>
 <tile id="115" type="path-25"/>
 <tile id="116" type="path-26"/>
 <tile id="117" type="path-27"/>
 <tile id="118" type="path-28"/>
 <tile id="119" type="path-29"/>
 <tile id="120" type="path-30"/>
 <tile id="121" type="path-31"/>
 <tile id="122" type="path-32"/>
 <tile id="123" type="path-33"/>
 <tile id="124" type="path-34"/>
 <tile id="125" type="path-35"/>
 <tile id="126" type="path-36"/>
 <tile id="127" type="path-37"/>
 <tile id="128" type="path-38"/>
 <tile id="129" type="path-39"/>
 <tile id="130" type="path-40"/>
 <tile id="131" type="path-41"/>
 <tile id="132" type="path-42"/>
 <tile id="133" type="path-43"/>
 <tile id="134" type="path-44"/>
 <tile id="135" type="path-45"/>
 <tile id="136" type="path-46"/>
 <tile id="137" type="path-47"/>
 <tile id="138" type="path-48"/>
 <tile id="139" type="path-49"/>
 <tile id="140" type="path-50"/>
 <tile id="141" type="path-51"/>
 <tile id="142" type="path-52"/>
 <tile id="143" type="path-53"/>
 <tile id="144" type="path-54"/>
 <tile id="145" type="path-55"/>
 <tile id="146" type="path-56"/>
 <tile id="147" type="pier-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="148" type="pier-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="149" type="piles-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="150" type="piles-2">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="151" type="piles-3">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="152" type="piles-4">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="153" type="piles-5">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="154" type="reeds-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="155" type="reeds-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="156" type="reeds-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="157" type="reeds-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="158" type="reeds-5">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="159" type="reeds-6">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="160" type="reeds-7">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="161" type="reeds-8">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="162" type="reeds-9">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="163" type="reeds-10">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="164" type="reeds-11">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="165" type="reeds-12">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="166" type="reeds-13">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="167" type="reeds-14">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="168" type="reeds-15">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="169" type="reeds-16">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="170" type="reeds-17">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="171" type="reeds-18">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="172" type="reeds-19">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="173" type="reeds-20">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="174" type="reeds-21">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="175" type="reeds-22">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="176" type="ruin-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="177" type="ruin-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="178" type="ruin-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="179" type="rushes-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="180" type="shallows-1"/>
 <tile id="181" type="shore-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="182" type="shore-2">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="183" type="shore-3">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="184" type="shore-4">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="185" type="shore-5">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="186" type="shore-6">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="187" type="shore-7">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="188" type="shore-8">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="189" type="shore-9">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="190" type="shore-10">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="191" type="shore-11">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="192" type="shore-12">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="193" type="shore-13">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="194" type="shore-14">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="195" type="shore-15">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="196" type="shore-16">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="197" type="shore-17">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="198" type="shore-18">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="199" type="shore-19">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="200" type="shore-20">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="201" type="shore-21">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="202" type="shore-22">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="203" type="shore-23">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="204" type="shore-24">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="205" type="shore-25">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="206" type="shore-26">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="207" type="shore-27">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="208" type="shore-28">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="209" type="shore-29">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="210" type="shore-30">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="211" type="shore-31">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="212" type="shore-32">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="213" type="shore-33">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="214" type="shore-34">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="215" type="shore-35">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="216" type="shore-36">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="217" type="shore-37">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="218" type="shore-38">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="219" type="shore-39">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="220" type="shore-40">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="221" type="skiff-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="222" type="skiff-2">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="223" type="water-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="224" type="water-2">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="224" duration="167"/>
   <frame tileid="272" duration="167"/>
   <frame tileid="273" duration="167"/>
   <frame tileid="274" duration="167"/>
  </animation>
 </tile>
 <tile id="225" type="water-3">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="225" duration="167"/>
   <frame tileid="275" duration="167"/>
   <frame tileid="276" duration="167"/>
   <frame tileid="277" duration="167"/>
  </animation>
 </tile>
 <tile id="226" type="water-4">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="226" duration="167"/>
   <frame tileid="278" duration="167"/>
   <frame tileid="279" duration="167"/>
   <frame tileid="280" duration="167"/>
  </animation>
 </tile>
 <tile id="227" type="water-5">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="227" duration="167"/>
   <frame tileid="281" duration="167"/>
   <frame tileid="282" duration="167"/>
   <frame tileid="283" duration="167"/>
  </animation>
 </tile>
 <tile id="228" type="weir-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="228" duration="167"/>
   <frame tileid="284" duration="167"/>
   <frame tileid="285" duration="167"/>
   <frame tileid="286" duration="167"/>
  </animation>
 </tile>
 <tile id="229" type="willow-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="230" type="willow-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="231" type="willow-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="232" type="willow-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="233" type="willow-5">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="234" type="willow-6">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="235" type="willow-7">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="236" type="willow-8">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="237" type="willow-9">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="287" type="lamp"/>
 <tile id="288" type="lamp-lit">
  <animation>
   <frame tileid="288" duration="334"/>
   <frame tileid="289" duration="334"/>
  </animation>
 </tile>
 <tile id="290" type="pile-lamp">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="291" type="pile-lamp-lit">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="291" duration="334"/>
   <frame tileid="292" duration="334"/>
  </animation>
 </tile>
 <tile id="293" type="great-lamp"/>
 <tile id="294" type="great-lamp-lit">
  <animation>
   <frame tileid="294" duration="334"/>
   <frame tileid="295" duration="334"/>
  </animation>
 </tile>
 <tile id="296" type="great-lamp-roof">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="297" type="marsh-gas">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="297" duration="334"/>
   <frame tileid="298" duration="334"/>
  </animation>
 </tile>
 <tile id="299" type="marsh-flare">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="299" duration="334"/>
   <frame tileid="300" duration="334"/>
  </animation>
 </tile>
 <tile id="301" type="leat-east">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="301" duration="167"/>
   <frame tileid="302" duration="167"/>
   <frame tileid="303" duration="167"/>
   <frame tileid="304" duration="167"/>
  </animation>
 </tile>
 <tile id="305" type="leat-west">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="305" duration="167"/>
   <frame tileid="306" duration="167"/>
   <frame tileid="307" duration="167"/>
   <frame tileid="308" duration="167"/>
  </animation>
 </tile>
 <tile id="309" type="glow-nw"/>
 <tile id="310" type="glow-n"/>
 <tile id="311" type="glow-ne"/>
 <tile id="312" type="glow-w"/>
 <tile id="313" type="glow-e"/>
 <tile id="314" type="glow-sw"/>
 <tile id="315" type="glow-s"/>
 <tile id="316" type="glow-se"/>
 <tile id="317" type="wash-east">
  <animation>
   <frame tileid="317" duration="167"/>
   <frame tileid="238" duration="167"/>
   <frame tileid="239" duration="167"/>
   <frame tileid="240" duration="167"/>
  </animation>
 </tile>
 <tile id="318" type="wash-north">
  <animation>
   <frame tileid="318" duration="167"/>
   <frame tileid="241" duration="167"/>
   <frame tileid="242" duration="167"/>
   <frame tileid="243" duration="167"/>
  </animation>
 </tile>
 <tile id="319" type="wash-south">
  <animation>
   <frame tileid="319" duration="167"/>
   <frame tileid="244" duration="167"/>
   <frame tileid="245" duration="167"/>
   <frame tileid="246" duration="167"/>
  </animation>
 </tile>
 <tile id="320" type="wash-west">
  <animation>
   <frame tileid="320" duration="167"/>
   <frame tileid="247" duration="167"/>
   <frame tileid="248" duration="167"/>
   <frame tileid="249" duration="167"/>
  </animation>
 </tile>
</tileset>
