<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="quarry" tilewidth="16" tileheight="16" tilecount="208" columns="16">
 <properties>
  <property name="palettes" value="07 0C 1C, 07 17 27, 07 00 37"/>
  <property name="palettes-cold" value="07 01 11, 07 17 3D, 07 00 31"/>
  <property name="palettes-kindled" value="07 0C 1C, 07 17 27, 07 00 3D"/>
  <property name="palettes-warm" value="07 0C 1C, 07 17 27, 07 17 37"/>
  <property name="palettes-golden" value="07 0C 2C, 07 17 27, 07 27 37"/>
 </properties>
 <image source="quarry.png" width="256" height="208"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="boulder"/>
 <tile id="2" type="bridge"/>
 <tile id="3" type="chest"/>
 <tile id="4" type="chest-open"/>
 <tile id="5" type="door-open"/>
 <tile id="6" type="door-shut"/>
 <tile id="7" type="gate"/>
 <tile id="8" type="pot"/>
 <tile id="9" type="quarry-stone"/>
 <tile id="10" type="sign"/>
 <tile id="11" type="stump"/>
 <tile id="12" type="switch"/>
 <tile id="13" type="switch-down"/>
 <tile id="14" type="target"/>
 <tile id="15" type="target-hit"/>
 <tile id="16" type="thicket"/>
 <tile id="17" type="tuft"/>
 <tile id="18" type="waystone"/>
 <tile id="19" type="cart-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="20" type="cut-face-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="21" type="cut-face-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="22" type="cut-face-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="23" type="cut-face-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="24" type="cut-face-5">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="25" type="cut-face-6">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="26" type="cut-face-7">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="27" type="cut-face-8">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="28" type="cut-face-9">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="29" type="cut-side-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="30" type="cut-side-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="31" type="cut-side-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="32" type="cut-side-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="33" type="cut-side-5">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="34" type="cut-side-6">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="35" type="cut-side-7">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="36" type="cut-side-8">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="37" type="cut-side-9">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="38" type="cut-side-10">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="39" type="cut-side-11">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="40" type="cut-side-12">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="41" type="cut-stones-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="42" type="derrick-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="43" type="derrick-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="44" type="derrick-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="45" type="derrick-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="46" type="firs-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="47" type="firs-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="48" type="firs-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="49" type="firs-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="50" type="firs-5">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="51" type="firs-6">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="52" type="grit-1"/>
 <tile id="53" type="grit-2"/>
 <tile id="54" type="grit-3"/>
 <tile id="55" type="grit-4"/>
 <tile id="56" type="grit-5"/>
 <tile id="57" type="grit-6"/>
 <tile id="58" type="grit-7"/>
 <tile id="59" type="grit-8"/>
 <tile id="60" type="hut-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="61" type="hut-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="62" type="hut-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="63" type="hut-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="64" type="hut-5">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="65" type="hut-6">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="66" type="hut-7">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="67" type="hut-8">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="68" type="hut-9">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="69" type="lantern-post-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="70" type="millstone-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="71" type="mine-mouth-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="72" type="mine-mouth-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="73" type="mine-mouth-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="74" type="mine-mouth-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="75" type="mine-mouth-5">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="76" type="mine-mouth-6">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="77" type="rails-1"/>
 <tile id="78" type="rails-2"/>
 <tile id="79" type="rails-3"/>
 <tile id="80" type="rails-4"/>
 <tile id="81" type="rock-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="82" type="setts-1"/>
 <tile id="83" type="setts-2"/>
 <tile id="84" type="setts-3"/>
 <tile id="85" type="setts-4"/>
 <tile id="86" type="setts-5"/>
 <tile id="87" type="setts-6"/>
 <tile id="88" type="setts-7"/>
 <tile id="89" type="setts-8"/>
 <tile id="90" type="setts-9"/>
 <tile id="91" type="setts-10"/>
 <tile id="92" type="setts-11"/>
 <tile id="93" type="setts-12"/>
 <tile id="94" type="setts-13"/>
 <tile id="95" type="setts-14"/>
 <tile id="96" type="setts-15"/>
 <tile id="97" type="setts-16"/>
 <tile id="98" type="setts-17"/>
 <tile id="99" type="setts-18"/>
 <tile id="100" type="setts-19"/>
 <tile id="101" type="setts-20"/>
 <tile id="102" type="setts-21"/>
 <tile id="103" type="setts-22"/>
 <tile id="104" type="setts-23"/>
 <tile id="105" type="setts-24"/>
 <tile id="106" type="setts-25"/>
 <tile id="107" type="setts-26"/>
 <tile id="108" type="setts-27"/>
 <tile id="109" type="setts-28"/>
 <tile id="110" type="setts-29"/>
 <tile id="111" type="setts-30"/>
 <tile id="112" type="setts-31"/>
 <tile id="113" type="setts-32"/>
 <tile id="114" type="setts-33"/>
 <tile id="115" type="setts-34"/>
 <tile id="116" type="setts-35"/>
 <tile id="117" type="setts-36"/>
 <tile id="118" type="setts-37"/>
 <tile id="119" type="setts-38"/>
 <tile id="120" type="setts-39"/>
 <tile id="121" type="setts-40"/>
 <tile id="122" type="statue-1">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="123" type="statue-2">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="124" type="statue-3">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="125" type="statue-4">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="126" type="statue-5">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="127" type="statue-6">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="128" type="steps-1"/>
 <tile id="129" type="water-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="130" type="water-2">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="131" type="water-3">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="132" type="water-4">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="133" type="water-5">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="134" type="water-6">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="135" type="water-7">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="136" type="water-8">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="137" type="water-9">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="138" type="water-10">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="139" type="water-11">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="140" type="water-12">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="141" type="water-13">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="142" type="water-14">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="143" type="water-15">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="144" type="water-16">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="145" type="water-17">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="146" type="water-18">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="147" type="water-19">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="148" type="water-20">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="149" type="water-21">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="150" type="water-22">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="151" type="water-23">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="152" type="water-24">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="153" type="water-25">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="154" type="water-26">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="155" type="water-27">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="156" type="water-28">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="157" type="water-29">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="158" type="water-30">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="159" type="water-31">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="160" type="water-32">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="161" type="water-33">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="162" type="water-34">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="163" type="water-35">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="164" type="water-36">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="165" type="water-37">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="166" type="water-38">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="167" type="water-39">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="168" type="water-40">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="169" type="water-41">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="170" type="water-42">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="171" type="water-43">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="172" type="water-44">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="173" type="water-45">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="174" type="weeds-1"/>
 <tile id="175" type="weeds-2"/>
 <tile id="176" type="weighbridge-1"/>
 <tile id="177" type="lamp"/>
 <tile id="178" type="lamp-lit">
  <animation>
   <frame tileid="178" duration="334"/>
   <frame tileid="179" duration="334"/>
  </animation>
 </tile>
 <tile id="180" type="great-lamp"/>
 <tile id="181" type="great-lamp-lit">
  <animation>
   <frame tileid="181" duration="334"/>
   <frame tileid="182" duration="334"/>
  </animation>
 </tile>
 <tile id="183" type="great-lamp-roof">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="184" type="glow-nw"/>
 <tile id="185" type="glow-n"/>
 <tile id="186" type="glow-ne"/>
 <tile id="187" type="glow-w"/>
 <tile id="188" type="glow-e"/>
 <tile id="189" type="glow-sw"/>
 <tile id="190" type="glow-s"/>
 <tile id="191" type="glow-se"/>
 <tile id="192" type="quarry-brazier">
  <animation>
   <frame tileid="192" duration="334"/>
   <frame tileid="193" duration="334"/>
  </animation>
 </tile>
 <tile id="194" type="flint"/>
 <tile id="195" type="flint-sparking">
  <animation>
   <frame tileid="195" duration="334"/>
   <frame tileid="196" duration="334"/>
  </animation>
 </tile>
 <tile id="197" type="puddle"/>
 <tile id="198" type="drips">
  <animation>
   <frame tileid="198" duration="167"/>
   <frame tileid="199" duration="167"/>
   <frame tileid="200" duration="167"/>
   <frame tileid="201" duration="167"/>
  </animation>
 </tile>
 <tile id="202" type="wet-steps"/>
</tileset>
