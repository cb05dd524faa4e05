<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="waste" tilewidth="16" tileheight="16" tilecount="368" columns="16">
 <properties>
  <property name="palettes" value="2D 00 10, 2D 07 17, 2D 16 27"/>
 </properties>
 <image source="waste.png" width="256" height="368"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="ash-belt-north">
  <animation>
   <frame tileid="1" duration="167"/>
   <frame tileid="242" duration="167"/>
   <frame tileid="243" duration="167"/>
   <frame tileid="244" duration="167"/>
  </animation>
 </tile>
 <tile id="2" type="ash-belt-south">
  <animation>
   <frame tileid="2" duration="167"/>
   <frame tileid="245" duration="167"/>
   <frame tileid="246" duration="167"/>
   <frame tileid="247" duration="167"/>
  </animation>
 </tile>
 <tile id="3" type="ash-chute">
  <animation>
   <frame tileid="3" duration="167"/>
   <frame tileid="248" duration="167"/>
   <frame tileid="249" duration="167"/>
   <frame tileid="250" duration="167"/>
  </animation>
 </tile>
 <tile id="4" type="ash-plug"/>
 <tile id="5" type="ash-pyre"/>
 <tile id="6" type="ash-pyre-lit">
  <animation>
   <frame tileid="6" duration="334"/>
   <frame tileid="251" duration="334"/>
  </animation>
 </tile>
 <tile id="7" type="ash-target"/>
 <tile id="8" type="ash-vent"/>
 <tile id="9" type="ash-vent-cooling"/>
 <tile id="10" type="ash-vent-fire">
  <animation>
   <frame tileid="10" duration="334"/>
   <frame tileid="252" duration="334"/>
  </animation>
 </tile>
 <tile id="11" type="ash-vent-glow">
  <animation>
   <frame tileid="11" duration="334"/>
   <frame tileid="253" duration="334"/>
  </animation>
 </tile>
 <tile id="12" type="ash-winch"/>
 <tile id="13" type="ash-winch-thrown"/>
 <tile id="14" type="belt-east">
  <animation>
   <frame tileid="14" duration="167"/>
   <frame tileid="254" duration="167"/>
   <frame tileid="255" duration="167"/>
   <frame tileid="256" duration="167"/>
  </animation>
 </tile>
 <tile id="15" type="belt-west">
  <animation>
   <frame tileid="15" duration="167"/>
   <frame tileid="257" duration="167"/>
   <frame tileid="258" duration="167"/>
   <frame tileid="259" duration="167"/>
  </animation>
 </tile>
 <tile id="16" type="boulder"/>
 <tile id="17" type="bridge"/>
 <tile id="18" type="chest"/>
 <tile id="19" type="chest-open"/>
 <tile id="20" type="door-open"/>
 <tile id="21" type="door-shut"/>
 <tile id="22" type="gate"/>
 <tile id="23" type="lamp-burning">
  <animation>
   <frame tileid="23" duration="334"/>
   <frame tileid="260" duration="334"/>
  </animation>
 </tile>
 <tile id="24" type="lamp-cold"/>
 <tile id="25" type="post"/>
 <tile id="26" type="pot"/>
 <tile id="27" type="sign"/>
 <tile id="28" type="sluice"/>
 <tile id="29" type="sluice-open"/>
 <tile id="30" type="stump"/>
 <tile id="31" type="target-hit"/>
 <tile id="32" type="thicket"/>
 <tile id="33" type="tuft"/>
 <tile id="34" type="waystone"/>
 <tile id="35" type="waste-anvil">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="36" type="waste-ash"/>
 <tile id="37" type="waste-ash-2"/>
 <tile id="38" type="waste-ash-3"/>
 <tile id="39" type="waste-ash-4"/>
 <tile id="40" type="waste-ash-5"/>
 <tile id="41" type="waste-ash-6"/>
 <tile id="42" type="waste-ash-7"/>
 <tile id="43" type="waste-ash-8"/>
 <tile id="44" type="waste-basalt-deep">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="45" type="waste-basalt-deep-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="46" type="waste-basalt-deep-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="47" type="waste-basalt-deep-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="48" type="waste-basalt-deep-5">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="49" type="waste-basalt-deep-6">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="50" type="waste-basalt-face">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="51" type="waste-basalt-face-10">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="52" type="waste-basalt-face-11">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="53" type="waste-basalt-face-12">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="54" type="waste-basalt-face-13">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="55" type="waste-basalt-face-14">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="56" type="waste-basalt-face-15">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="57" type="waste-basalt-face-16">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="58" type="waste-basalt-face-17">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="59" type="waste-basalt-face-18">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="60" type="waste-basalt-face-19">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="61" type="waste-basalt-face-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="62" type="waste-basalt-face-20">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="63" type="waste-basalt-face-21">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="64" type="waste-basalt-face-22">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="65" type="waste-basalt-face-23">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="66" type="waste-basalt-face-24">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="67" type="waste-basalt-face-25">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="68" type="waste-basalt-face-26">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="69" type="waste-basalt-face-27">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="70" type="waste-basalt-face-28">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="71" type="waste-basalt-face-29">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="72" type="waste-basalt-face-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="73" type="waste-basalt-face-30">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="74" type="waste-basalt-face-31">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="75" type="waste-basalt-face-32">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="76" type="waste-basalt-face-33">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="77" type="waste-basalt-face-34">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="78" type="waste-basalt-face-35">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="79" type="waste-basalt-face-36">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="80" type="waste-basalt-face-37">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="81" type="waste-basalt-face-38">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="82" type="waste-basalt-face-39">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="83" type="waste-basalt-face-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="84" type="waste-basalt-face-40">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="85" type="waste-basalt-face-41">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="86" type="waste-basalt-face-42">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="87" type="waste-basalt-face-5">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="88" type="waste-basalt-face-6">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="89" type="waste-basalt-face-7">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="90" type="waste-basalt-face-8">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="91" type="waste-basalt-face-9">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="92" type="waste-basalt-foot">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="93" type="waste-basalt-foot-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="94" type="waste-basalt-foot-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="95" type="waste-basalt-foot-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="96" type="waste-basalt-foot-5">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="97" type="waste-basalt-foot-6">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="98" type="waste-basalt-foot-7">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="99" type="waste-basalt-side">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="100" type="waste-basalt-side-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="101" type="waste-basalt-side-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="102" type="waste-basalt-side-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="103" type="waste-basalt-side-5">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="104" type="waste-basalt-side-6">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="105" type="waste-basalt-top">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="106" type="waste-basalt-top-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="107" type="waste-basalt-top-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="108" type="waste-basalt-top-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="109" type="waste-basalt-top-5">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="110" type="waste-basalt-top-6">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="111" type="waste-basalt-top-7">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="112" type="waste-basalt-top-8">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="113" type="waste-basalt-top-9">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="114" type="waste-beacon">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="114" duration="334"/>
   <frame tileid="261" duration="334"/>
  </animation>
 </tile>
 <tile id="115" type="waste-bones"/>
 <tile id="116" type="waste-cart">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="117" type="waste-chimney">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="118" type="waste-chimney-top">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="118" duration="334"/>
   <frame tileid="262" duration="334"/>
  </animation>
 </tile>
 <tile id="119" type="waste-dune"/>
 <tile id="120" type="waste-dune-2"/>
 <tile id="121" type="waste-dune-3"/>
 <tile id="122" type="waste-dune-4"/>
 <tile id="123" type="waste-embers">
  <animation>
   <frame tileid="123" duration="334"/>
   <frame tileid="263" duration="334"/>
  </animation>
 </tile>
 <tile id="124" type="waste-fissure">
  <animation>
   <frame tileid="124" duration="334"/>
   <frame tileid="264" duration="334"/>
  </animation>
 </tile>
 <tile id="125" type="waste-lava">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="125" duration="167"/>
   <frame tileid="265" duration="167"/>
   <frame tileid="266" duration="167"/>
   <frame tileid="267" duration="167"/>
  </animation>
 </tile>
 <tile id="126" type="waste-lava-2">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="126" duration="167"/>
   <frame tileid="268" duration="167"/>
   <frame tileid="269" duration="167"/>
   <frame tileid="270" duration="167"/>
  </animation>
 </tile>
 <tile id="127" type="waste-lava-3">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="127" duration="167"/>
   <frame tileid="271" duration="167"/>
   <frame tileid="272" duration="167"/>
   <frame tileid="273" duration="167"/>
  </animation>
 </tile>
 <tile id="128" type="waste-lava-4">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="128" duration="167"/>
   <frame tileid="274" duration="167"/>
   <frame tileid="275" duration="167"/>
   <frame tileid="276" duration="167"/>
  </animation>
 </tile>
 <tile id="129" type="waste-lava-5">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="129" duration="167"/>
   <frame tileid="277" duration="167"/>
   <frame tileid="278" duration="167"/>
   <frame tileid="279" duration="167"/>
  </animation>
 </tile>
 <tile id="130" type="waste-lava-e">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="130" duration="167"/>
   <frame tileid="280" duration="167"/>
   <frame tileid="281" duration="167"/>
   <frame tileid="282" duration="167"/>
  </animation>
 </tile>
 <tile id="131" type="waste-lava-e-nw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="131" duration="167"/>
   <frame tileid="283" duration="167"/>
   <frame tileid="284" duration="167"/>
   <frame tileid="285" duration="167"/>
  </animation>
 </tile>
 <tile id="132" type="waste-lava-e-nw-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="133" type="waste-lava-e-s">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="133" duration="167"/>
   <frame tileid="286" duration="167"/>
   <frame tileid="287" duration="167"/>
   <frame tileid="288" duration="167"/>
  </animation>
 </tile>
 <tile id="134" type="waste-lava-e-s-nw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="135" type="waste-lava-e-s-w">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="136" type="waste-lava-e-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="136" duration="167"/>
   <frame tileid="289" duration="167"/>
   <frame tileid="290" duration="167"/>
   <frame tileid="291" duration="167"/>
  </animation>
 </tile>
 <tile id="137" type="waste-lava-e-w">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="138" type="waste-lava-n">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="138" duration="167"/>
   <frame tileid="292" duration="167"/>
   <frame tileid="293" duration="167"/>
   <frame tileid="294" duration="167"/>
  </animation>
 </tile>
 <tile id="139" type="waste-lava-n-e">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="139" duration="167"/>
   <frame tileid="295" duration="167"/>
   <frame tileid="296" duration="167"/>
   <frame tileid="297" duration="167"/>
  </animation>
 </tile>
 <tile id="140" type="waste-lava-n-e-s">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="141" type="waste-lava-n-e-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="142" type="waste-lava-n-s">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="143" type="waste-lava-n-s-w">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="144" type="waste-lava-n-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="144" duration="167"/>
   <frame tileid="298" duration="167"/>
   <frame tileid="299" duration="167"/>
   <frame tileid="300" duration="167"/>
  </animation>
 </tile>
 <tile id="145" type="waste-lava-n-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="145" duration="167"/>
   <frame tileid="301" duration="167"/>
   <frame tileid="302" duration="167"/>
   <frame tileid="303" duration="167"/>
  </animation>
 </tile>
 <tile id="146" type="waste-lava-n-w">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="146" duration="167"/>
   <frame tileid="304" duration="167"/>
   <frame tileid="305" duration="167"/>
   <frame tileid="306" duration="167"/>
  </animation>
 </tile>
 <tile id="147" type="waste-lava-n-w-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="148" type="waste-lava-ne">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="148" duration="167"/>
   <frame tileid="307" duration="167"/>
   <frame tileid="308" duration="167"/>
   <frame tileid="309" duration="167"/>
  </animation>
 </tile>
 <tile id="149" type="waste-lava-ne-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="149" duration="167"/>
   <frame tileid="310" duration="167"/>
   <frame tileid="311" duration="167"/>
   <frame tileid="312" duration="167"/>
  </animation>
 </tile>
 <tile id="150" type="waste-lava-ne-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="150" duration="167"/>
   <frame tileid="313" duration="167"/>
   <frame tileid="314" duration="167"/>
   <frame tileid="315" duration="167"/>
  </animation>
 </tile>
 <tile id="151" type="waste-lava-ne-sw-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="151" duration="167"/>
   <frame tileid="316" duration="167"/>
   <frame tileid="317" duration="167"/>
   <frame tileid="318" duration="167"/>
  </animation>
 </tile>
 <tile id="152" type="waste-lava-nw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="152" duration="167"/>
   <frame tileid="319" duration="167"/>
   <frame tileid="320" duration="167"/>
   <frame tileid="321" duration="167"/>
  </animation>
 </tile>
 <tile id="153" type="waste-lava-nw-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="153" duration="167"/>
   <frame tileid="322" duration="167"/>
   <frame tileid="323" duration="167"/>
   <frame tileid="324" duration="167"/>
  </animation>
 </tile>
 <tile id="154" type="waste-lava-nw-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="154" duration="167"/>
   <frame tileid="325" duration="167"/>
   <frame tileid="326" duration="167"/>
   <frame tileid="327" duration="167"/>
  </animation>
 </tile>
 <tile id="155" type="waste-lava-s">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="155" duration="167"/>
   <frame tileid="328" duration="167"/>
   <frame tileid="329" duration="167"/>
   <frame tileid="330" duration="167"/>
  </animation>
 </tile>
 <tile id="156" type="waste-lava-s-ne">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="156" duration="167"/>
   <frame tileid="331" duration="167"/>
   <frame tileid="332" duration="167"/>
   <frame tileid="333" duration="167"/>
  </animation>
 </tile>
 <tile id="157" type="waste-lava-s-nw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="157" duration="167"/>
   <frame tileid="334" duration="167"/>
   <frame tileid="335" duration="167"/>
   <frame tileid="336" duration="167"/>
  </animation>
 </tile>
 <tile id="158" type="waste-lava-s-w">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="158" duration="167"/>
   <frame tileid="337" duration="167"/>
   <frame tileid="338" duration="167"/>
   <frame tileid="339" duration="167"/>
  </animation>
 </tile>
 <tile id="159" type="waste-lava-s-w-ne">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="160" type="waste-lava-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="160" duration="167"/>
   <frame tileid="340" duration="167"/>
   <frame tileid="341" duration="167"/>
   <frame tileid="342" duration="167"/>
  </animation>
 </tile>
 <tile id="161" type="waste-lava-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="161" duration="167"/>
   <frame tileid="343" duration="167"/>
   <frame tileid="344" duration="167"/>
   <frame tileid="345" duration="167"/>
  </animation>
 </tile>
 <tile id="162" type="waste-lava-w">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="162" duration="167"/>
   <frame tileid="346" duration="167"/>
   <frame tileid="347" duration="167"/>
   <frame tileid="348" duration="167"/>
  </animation>
 </tile>
 <tile id="163" type="waste-lava-w-ne">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="163" duration="167"/>
   <frame tileid="349" duration="167"/>
   <frame tileid="350" duration="167"/>
   <frame tileid="351" duration="167"/>
  </animation>
 </tile>
 <tile id="164" type="waste-lava-w-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="164" duration="167"/>
   <frame tileid="352" duration="167"/>
   <frame tileid="353" duration="167"/>
   <frame tileid="354" duration="167"/>
  </animation>
 </tile>
 <tile id="165" type="waste-lavafall">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="165" duration="167"/>
   <frame tileid="355" duration="167"/>
   <frame tileid="356" duration="167"/>
   <frame tileid="357" duration="167"/>
  </animation>
 </tile>
 <tile id="166" type="waste-pillar">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="167" type="waste-rib-east">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="168" type="waste-rib-east-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="169" type="waste-rib-west">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="170" type="waste-rib-west-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="171" type="waste-roof">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="172" type="waste-roof-east">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="173" type="waste-roof-west">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="174" type="waste-skull">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="175" type="waste-skull-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="176" type="waste-skull-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="177" type="waste-skull-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="178" type="waste-snag">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="179" type="waste-span"/>
 <tile id="180" type="waste-spine"/>
 <tile id="181" type="waste-spine-2"/>
 <tile id="182" type="waste-track"/>
 <tile id="183" type="waste-track-2"/>
 <tile id="184" type="waste-track-3"/>
 <tile id="185" type="waste-track-e"/>
 <tile id="186" type="waste-track-e-2"/>
 <tile id="187" type="waste-track-e-3"/>
 <tile id="188" type="waste-track-e-nw"/>
 <tile id="189" type="waste-track-e-s"/>
 <tile id="190" type="waste-track-e-s-2"/>
 <tile id="191" type="waste-track-e-sw"/>
 <tile id="192" type="waste-track-n"/>
 <tile id="193" type="waste-track-n-2"/>
 <tile id="194" type="waste-track-n-3"/>
 <tile id="195" type="waste-track-n-e"/>
 <tile id="196" type="waste-track-n-e-2"/>
 <tile id="197" type="waste-track-n-e-s"/>
 <tile id="198" type="waste-track-n-e-w"/>
 <tile id="199" type="waste-track-n-s"/>
 <tile id="200" type="waste-track-n-s-w"/>
 <tile id="201" type="waste-track-n-se"/>
 <tile id="202" type="waste-track-n-se-2"/>
 <tile id="203" type="waste-track-n-sw"/>
 <tile id="204" type="waste-track-n-sw-2"/>
 <tile id="205" type="waste-track-n-w"/>
 <tile id="206" type="waste-track-n-w-2"/>
 <tile id="207" type="waste-track-ne"/>
 <tile id="208" type="waste-track-ne-2"/>
 <tile id="209" type="waste-track-ne-se"/>
 <tile id="210" type="waste-track-ne-sw"/>
 <tile id="211" type="waste-track-ne-sw-2"/>
 <tile id="212" type="waste-track-nw"/>
 <tile id="213" type="waste-track-nw-2"/>
 <tile id="214" type="waste-track-nw-3"/>
 <tile id="215" type="waste-track-nw-ne"/>
 <tile id="216" type="waste-track-nw-se"/>
 <tile id="217" type="waste-track-nw-se-2"/>
 <tile id="218" type="waste-track-nw-sw"/>
 <tile id="219" type="waste-track-s"/>
 <tile id="220" type="waste-track-s-2"/>
 <tile id="221" type="waste-track-s-3"/>
 <tile id="222" type="waste-track-s-ne"/>
 <tile id="223" type="waste-track-s-nw"/>
 <tile id="224" type="waste-track-s-w"/>
 <tile id="225" type="waste-track-s-w-2"/>
 <tile id="226" type="waste-track-se"/>
 <tile id="227" type="waste-track-se-2"/>
 <tile id="228" type="waste-track-se-3"/>
 <tile id="229" type="waste-track-sw"/>
 <tile id="230" type="waste-track-sw-2"/>
 <tile id="231" type="waste-track-w"/>
 <tile id="232" type="waste-track-w-2"/>
 <tile id="233" type="waste-track-w-3"/>
 <tile id="234" type="waste-track-w-ne"/>
 <tile id="235" type="waste-tree">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="236" type="waste-tree-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="237" type="waste-tree-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="238" type="waste-tree-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="239" type="waste-tube"/>
 <tile id="240" type="waste-wall">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="241" type="waste-window">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="241" duration="334"/>
   <frame tileid="358" duration="334"/>
  </animation>
 </tile>
</tileset>
