<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="waste" tilewidth="16" tileheight="16" tilecount="416" columns="16">
 <properties>
  <property name="palettes" value="2D 00 10, 2D 07 17, 2D 16 27"/>
  <property name="palettes-kindled" value="07 2D 10, 07 17 27, 07 16 27"/>
  <property name="palettes-warm" value="07 17 37, 07 17 27, 07 16 27"/>
  <property name="palettes-green" value="08 18 37, 08 17 27, 08 16 27"/>
 </properties>
 <image source="waste.png" width="256" height="416"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="ash-belt-north">
  <animation>
   <frame tileid="1" duration="167"/>
   <frame tileid="277" duration="167"/>
   <frame tileid="278" duration="167"/>
   <frame tileid="279" duration="167"/>
  </animation>
 </tile>
 <tile id="2" type="ash-belt-south">
  <animation>
   <frame tileid="2" duration="167"/>
   <frame tileid="280" duration="167"/>
   <frame tileid="281" duration="167"/>
   <frame tileid="282" duration="167"/>
  </animation>
 </tile>
 <tile id="3" type="ash-chute">
  <animation>
   <frame tileid="3" duration="167"/>
   <frame tileid="283" duration="167"/>
   <frame tileid="284" duration="167"/>
   <frame tileid="285" duration="167"/>
  </animation>
 </tile>
 <tile id="4" type="ash-plug"/>
 <tile id="5" type="ash-pyre"/>
 <tile id="6" type="ash-pyre-lit">
  <animation>
   <frame tileid="6" duration="334"/>
   <frame tileid="286" duration="334"/>
  </animation>
 </tile>
 <tile id="7" type="ash-target"/>
 <tile id="8" type="ash-vent"/>
 <tile id="9" type="ash-vent-cooling"/>
 <tile id="10" type="ash-vent-fire">
  <animation>
   <frame tileid="10" duration="334"/>
   <frame tileid="287" duration="334"/>
  </animation>
 </tile>
 <tile id="11" type="ash-vent-glow">
  <animation>
   <frame tileid="11" duration="334"/>
   <frame tileid="288" duration="334"/>
  </animation>
 </tile>
 <tile id="12" type="ash-winch"/>
 <tile id="13" type="ash-winch-thrown"/>
 <tile id="14" type="belt-east">
  <animation>
   <frame tileid="14" duration="167"/>
   <frame tileid="289" duration="167"/>
   <frame tileid="290" duration="167"/>
   <frame tileid="291" duration="167"/>
  </animation>
 </tile>
 <tile id="15" type="belt-west">
  <animation>
   <frame tileid="15" duration="167"/>
   <frame tileid="292" duration="167"/>
   <frame tileid="293" duration="167"/>
   <frame tileid="294" duration="167"/>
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
   <frame tileid="295" duration="334"/>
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
 <tile id="87" type="waste-basalt-face-43">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="88" type="waste-basalt-face-5">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="89" type="waste-basalt-face-6">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="90" type="waste-basalt-face-7">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="91" type="waste-basalt-face-8">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="92" type="waste-basalt-face-9">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="93" type="waste-basalt-foot">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="94" type="waste-basalt-foot-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="95" type="waste-basalt-foot-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="96" type="waste-basalt-foot-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="97" type="waste-basalt-foot-5">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="98" type="waste-basalt-foot-6">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="99" type="waste-basalt-foot-7">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="100" type="waste-basalt-side">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="101" type="waste-basalt-side-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="102" type="waste-basalt-side-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="103" type="waste-basalt-side-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="104" type="waste-basalt-side-5">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="105" type="waste-basalt-side-6">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="106" type="waste-basalt-top">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="107" type="waste-basalt-top-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="108" type="waste-basalt-top-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="109" type="waste-basalt-top-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="110" type="waste-basalt-top-5">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="111" type="waste-basalt-top-6">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="112" type="waste-basalt-top-7">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="113" type="waste-basalt-top-8">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="114" type="waste-basalt-top-9">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="115" type="waste-beacon">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="115" duration="334"/>
   <frame tileid="296" duration="334"/>
  </animation>
 </tile>
 <tile id="116" type="waste-bones"/>
 <tile id="117" type="waste-cart">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="118" type="waste-chimney">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="119" type="waste-chimney-top">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="119" duration="334"/>
   <frame tileid="297" duration="334"/>
  </animation>
 </tile>
 <tile id="120" type="waste-clinker"/>
 <tile id="121" type="waste-clinker-10"/>
 <tile id="122" type="waste-clinker-11"/>
 <tile id="123" type="waste-clinker-12"/>
 <tile id="124" type="waste-clinker-13"/>
 <tile id="125" type="waste-clinker-14"/>
 <tile id="126" type="waste-clinker-15"/>
 <tile id="127" type="waste-clinker-2"/>
 <tile id="128" type="waste-clinker-3"/>
 <tile id="129" type="waste-clinker-4"/>
 <tile id="130" type="waste-clinker-5"/>
 <tile id="131" type="waste-clinker-6"/>
 <tile id="132" type="waste-clinker-7"/>
 <tile id="133" type="waste-clinker-8"/>
 <tile id="134" type="waste-clinker-9"/>
 <tile id="135" type="waste-dune"/>
 <tile id="136" type="waste-dune-2"/>
 <tile id="137" type="waste-dune-3"/>
 <tile id="138" type="waste-dune-4"/>
 <tile id="139" type="waste-embers">
  <animation>
   <frame tileid="139" duration="334"/>
   <frame tileid="298" duration="334"/>
  </animation>
 </tile>
 <tile id="140" type="waste-fissure">
  <animation>
   <frame tileid="140" duration="334"/>
   <frame tileid="299" duration="334"/>
  </animation>
 </tile>
 <tile id="141" type="waste-flags"/>
 <tile id="142" type="waste-flags-10"/>
 <tile id="143" type="waste-flags-11"/>
 <tile id="144" type="waste-flags-12"/>
 <tile id="145" type="waste-flags-2"/>
 <tile id="146" type="waste-flags-3"/>
 <tile id="147" type="waste-flags-4"/>
 <tile id="148" type="waste-flags-5"/>
 <tile id="149" type="waste-flags-6"/>
 <tile id="150" type="waste-flags-7"/>
 <tile id="151" type="waste-flags-8"/>
 <tile id="152" type="waste-flags-9"/>
 <tile id="153" type="waste-lava">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="153" duration="167"/>
   <frame tileid="300" duration="167"/>
   <frame tileid="301" duration="167"/>
   <frame tileid="302" duration="167"/>
  </animation>
 </tile>
 <tile id="154" type="waste-lava-2">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="154" duration="167"/>
   <frame tileid="303" duration="167"/>
   <frame tileid="304" duration="167"/>
   <frame tileid="305" duration="167"/>
  </animation>
 </tile>
 <tile id="155" type="waste-lava-3">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="155" duration="167"/>
   <frame tileid="306" duration="167"/>
   <frame tileid="307" duration="167"/>
   <frame tileid="308" duration="167"/>
  </animation>
 </tile>
 <tile id="156" type="waste-lava-4">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="156" duration="167"/>
   <frame tileid="309" duration="167"/>
   <frame tileid="310" duration="167"/>
   <frame tileid="311" duration="167"/>
  </animation>
 </tile>
 <tile id="157" type="waste-lava-5">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="157" duration="167"/>
   <frame tileid="312" duration="167"/>
   <frame tileid="313" duration="167"/>
   <frame tileid="314" duration="167"/>
  </animation>
 </tile>
 <tile id="158" type="waste-lava-e">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="158" duration="167"/>
   <frame tileid="315" duration="167"/>
   <frame tileid="316" duration="167"/>
   <frame tileid="317" duration="167"/>
  </animation>
 </tile>
 <tile id="159" type="waste-lava-e-nw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="159" duration="167"/>
   <frame tileid="318" duration="167"/>
   <frame tileid="319" duration="167"/>
   <frame tileid="320" duration="167"/>
  </animation>
 </tile>
 <tile id="160" type="waste-lava-e-nw-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="161" type="waste-lava-e-s">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="161" duration="167"/>
   <frame tileid="321" duration="167"/>
   <frame tileid="322" duration="167"/>
   <frame tileid="323" duration="167"/>
  </animation>
 </tile>
 <tile id="162" type="waste-lava-e-s-nw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="163" type="waste-lava-e-s-w">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="164" type="waste-lava-e-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="164" duration="167"/>
   <frame tileid="324" duration="167"/>
   <frame tileid="325" duration="167"/>
   <frame tileid="326" duration="167"/>
  </animation>
 </tile>
 <tile id="165" type="waste-lava-e-w">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="166" type="waste-lava-n">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="166" duration="167"/>
   <frame tileid="327" duration="167"/>
   <frame tileid="328" duration="167"/>
   <frame tileid="329" duration="167"/>
  </animation>
 </tile>
 <tile id="167" type="waste-lava-n-e">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="167" duration="167"/>
   <frame tileid="330" duration="167"/>
   <frame tileid="331" duration="167"/>
   <frame tileid="332" duration="167"/>
  </animation>
 </tile>
 <tile id="168" type="waste-lava-n-e-s">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="169" type="waste-lava-n-s">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="170" type="waste-lava-n-s-w">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="171" type="waste-lava-n-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="171" duration="167"/>
   <frame tileid="333" duration="167"/>
   <frame tileid="334" duration="167"/>
   <frame tileid="335" duration="167"/>
  </animation>
 </tile>
 <tile id="172" type="waste-lava-n-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="172" duration="167"/>
   <frame tileid="336" duration="167"/>
   <frame tileid="337" duration="167"/>
   <frame tileid="338" duration="167"/>
  </animation>
 </tile>
 <tile id="173" type="waste-lava-n-sw-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="174" type="waste-lava-n-w">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="174" duration="167"/>
   <frame tileid="339" duration="167"/>
   <frame tileid="340" duration="167"/>
   <frame tileid="341" duration="167"/>
  </animation>
 </tile>
 <tile id="175" type="waste-lava-n-w-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="176" type="waste-lava-ne">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="176" duration="167"/>
   <frame tileid="342" duration="167"/>
   <frame tileid="343" duration="167"/>
   <frame tileid="344" duration="167"/>
  </animation>
 </tile>
 <tile id="177" type="waste-lava-ne-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="177" duration="167"/>
   <frame tileid="345" duration="167"/>
   <frame tileid="346" duration="167"/>
   <frame tileid="347" duration="167"/>
  </animation>
 </tile>
 <tile id="178" type="waste-lava-ne-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="178" duration="167"/>
   <frame tileid="348" duration="167"/>
   <frame tileid="349" duration="167"/>
   <frame tileid="350" duration="167"/>
  </animation>
 </tile>
 <tile id="179" type="waste-lava-ne-sw-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="179" duration="167"/>
   <frame tileid="351" duration="167"/>
   <frame tileid="352" duration="167"/>
   <frame tileid="353" duration="167"/>
  </animation>
 </tile>
 <tile id="180" type="waste-lava-nw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="180" duration="167"/>
   <frame tileid="354" duration="167"/>
   <frame tileid="355" duration="167"/>
   <frame tileid="356" duration="167"/>
  </animation>
 </tile>
 <tile id="181" type="waste-lava-nw-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="181" duration="167"/>
   <frame tileid="357" duration="167"/>
   <frame tileid="358" duration="167"/>
   <frame tileid="359" duration="167"/>
  </animation>
 </tile>
 <tile id="182" type="waste-lava-nw-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="182" duration="167"/>
   <frame tileid="360" duration="167"/>
   <frame tileid="361" duration="167"/>
   <frame tileid="362" duration="167"/>
  </animation>
 </tile>
 <tile id="183" type="waste-lava-s">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="183" duration="167"/>
   <frame tileid="363" duration="167"/>
   <frame tileid="364" duration="167"/>
   <frame tileid="365" duration="167"/>
  </animation>
 </tile>
 <tile id="184" type="waste-lava-s-ne">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="184" duration="167"/>
   <frame tileid="366" duration="167"/>
   <frame tileid="367" duration="167"/>
   <frame tileid="368" duration="167"/>
  </animation>
 </tile>
 <tile id="185" type="waste-lava-s-nw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="185" duration="167"/>
   <frame tileid="369" duration="167"/>
   <frame tileid="370" duration="167"/>
   <frame tileid="371" duration="167"/>
  </animation>
 </tile>
 <tile id="186" type="waste-lava-s-w">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="186" duration="167"/>
   <frame tileid="372" duration="167"/>
   <frame tileid="373" duration="167"/>
   <frame tileid="374" duration="167"/>
  </animation>
 </tile>
 <tile id="187" type="waste-lava-s-w-ne">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="188" type="waste-lava-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="188" duration="167"/>
   <frame tileid="375" duration="167"/>
   <frame tileid="376" duration="167"/>
   <frame tileid="377" duration="167"/>
  </animation>
 </tile>
 <tile id="189" type="waste-lava-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="189" duration="167"/>
   <frame tileid="378" duration="167"/>
   <frame tileid="379" duration="167"/>
   <frame tileid="380" duration="167"/>
  </animation>
 </tile>
 <tile id="190" type="waste-lava-sw-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="190" duration="167"/>
   <frame tileid="381" duration="167"/>
   <frame tileid="382" duration="167"/>
   <frame tileid="383" duration="167"/>
  </animation>
 </tile>
 <tile id="191" type="waste-lava-w">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="191" duration="167"/>
   <frame tileid="384" duration="167"/>
   <frame tileid="385" duration="167"/>
   <frame tileid="386" duration="167"/>
  </animation>
 </tile>
 <tile id="192" type="waste-lava-w-ne">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="192" duration="167"/>
   <frame tileid="387" duration="167"/>
   <frame tileid="388" duration="167"/>
   <frame tileid="389" duration="167"/>
  </animation>
 </tile>
 <tile id="193" type="waste-lava-w-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="193" duration="167"/>
   <frame tileid="390" duration="167"/>
   <frame tileid="391" duration="167"/>
   <frame tileid="392" duration="167"/>
  </animation>
 </tile>
 <tile id="194" type="waste-lavafall">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="194" duration="167"/>
   <frame tileid="393" duration="167"/>
   <frame tileid="394" duration="167"/>
   <frame tileid="395" duration="167"/>
  </animation>
 </tile>
 <tile id="195" type="waste-pillar">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="196" type="waste-rails"/>
 <tile id="197" type="waste-rib-east">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="198" type="waste-rib-east-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="199" type="waste-rib-west">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="200" type="waste-rib-west-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="201" type="waste-roof">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="202" type="waste-roof-east">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="203" type="waste-roof-west">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="204" type="waste-ruin">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="205" type="waste-skull">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="206" type="waste-skull-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="207" type="waste-skull-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="208" type="waste-skull-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="209" type="waste-snag">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="210" type="waste-span"/>
 <tile id="211" type="waste-spine"/>
 <tile id="212" type="waste-spine-2"/>
 <tile id="213" type="waste-track"/>
 <tile id="214" type="waste-track-2"/>
 <tile id="215" type="waste-track-3"/>
 <tile id="216" type="waste-track-e"/>
 <tile id="217" type="waste-track-e-2"/>
 <tile id="218" type="waste-track-e-3"/>
 <tile id="219" type="waste-track-e-nw"/>
 <tile id="220" type="waste-track-e-nw-2"/>
 <tile id="221" type="waste-track-e-s"/>
 <tile id="222" type="waste-track-e-s-2"/>
 <tile id="223" type="waste-track-e-sw"/>
 <tile id="224" type="waste-track-n"/>
 <tile id="225" type="waste-track-n-2"/>
 <tile id="226" type="waste-track-n-3"/>
 <tile id="227" type="waste-track-n-e"/>
 <tile id="228" type="waste-track-n-e-2"/>
 <tile id="229" type="waste-track-n-e-s"/>
 <tile id="230" type="waste-track-n-e-w"/>
 <tile id="231" type="waste-track-n-s"/>
 <tile id="232" type="waste-track-n-s-w"/>
 <tile id="233" type="waste-track-n-se"/>
 <tile id="234" type="waste-track-n-se-2"/>
 <tile id="235" type="waste-track-n-sw"/>
 <tile id="236" type="waste-track-n-sw-2"/>
 <tile id="237" type="waste-track-n-w"/>
 <tile id="238" type="waste-track-n-w-2"/>
 <tile id="239" type="waste-track-ne"/>
 <tile id="240" type="waste-track-ne-2"/>
 <tile id="241" type="waste-track-ne-se"/>
 <tile id="242" type="waste-track-ne-sw"/>
 <tile id="243" type="waste-track-ne-sw-2"/>
 <tile id="244" type="waste-track-nw"/>
 <tile id="245" type="waste-track-nw-2"/>
 <tile id="246" type="waste-track-nw-3"/>
 <tile id="247" type="waste-track-nw-ne"/>
 <tile id="248" type="waste-track-nw-se"/>
 <tile id="249" type="waste-track-nw-se-2"/>
 <tile id="250" type="waste-track-nw-sw"/>
 <tile id="251" type="waste-track-nw-sw-2"/>
 <tile id="252" type="waste-track-s"/>
 <tile id="253" type="waste-track-s-2"/>
 <tile id="254" type="waste-track-s-3"/>
 <tile id="255" type="waste-track-s-ne"/>
 <tile id="256" type="waste-track-s-nw"/>
 <tile id="257" type="waste-track-s-w"/>
 <tile id="258" type="waste-track-s-w-2"/>
 <tile id="259" type="waste-track-se"/>
 <tile id="260" type="waste-track-se-2"/>
 <tile id="261" type="waste-track-se-3"/>
 <tile id="262" type="waste-track-sw"/>
 <tile id="263" type="waste-track-sw-2"/>
 <tile id="264" type="waste-track-w"/>
 <tile id="265" type="waste-track-w-2"/>
 <tile id="266" type="waste-track-w-3"/>
 <tile id="267" type="waste-track-w-ne"/>
 <tile id="268" type="waste-track-w-ne-2"/>
 <tile id="269" type="waste-track-w-se"/>
 <tile id="270" type="waste-tree">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="271" type="waste-tree-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="272" type="waste-tree-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="273" type="waste-tree-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="274" type="waste-tube"/>
 <tile id="275" type="waste-wall">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="276" type="waste-window">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="276" duration="334"/>
   <frame tileid="396" duration="334"/>
  </animation>
 </tile>
 <tile id="397" type="ash-wind">
  <animation>
   <frame tileid="397" duration="167"/>
   <frame tileid="398" duration="167"/>
   <frame tileid="399" duration="167"/>
   <frame tileid="400" duration="167"/>
  </animation>
 </tile>
 <tile id="401" type="lamp"/>
 <tile id="402" type="lamp-lit">
  <animation>
   <frame tileid="402" duration="334"/>
   <frame tileid="403" duration="334"/>
  </animation>
 </tile>
 <tile id="404" type="great-lamp"/>
 <tile id="405" type="great-lamp-lit">
  <animation>
   <frame tileid="405" duration="334"/>
   <frame tileid="406" duration="334"/>
  </animation>
 </tile>
 <tile id="407" type="great-lamp-roof">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="408" type="peat-pot">
  <animation>
   <frame tileid="408" duration="334"/>
   <frame tileid="409" duration="334"/>
  </animation>
 </tile>
 <tile id="410" type="peat-embers"/>
 <tile id="411" type="ash-gust">
  <animation>
   <frame tileid="411" duration="167"/>
   <frame tileid="412" duration="167"/>
   <frame tileid="413" duration="167"/>
   <frame tileid="414" duration="167"/>
  </animation>
 </tile>
</tileset>
