<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="cavern" tilewidth="16" tileheight="16" tilecount="256" columns="16">
 <properties>
  <property name="palettes" value="07 17 30, 0C 00 10, 0C 21 30"/>
 </properties>
 <image source="cavern.png" width="256" height="256"/>
 <tile id="0" type="floor"/>
 <tile id="1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="1" duration="334"/>
   <frame tileid="214" duration="334"/>
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="2" duration="334"/>
   <frame tileid="215" duration="334"/>
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="3" duration="334"/>
   <frame tileid="216" duration="334"/>
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="4" duration="334"/>
   <frame tileid="217" duration="334"/>
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="6" duration="334"/>
   <frame tileid="218" duration="334"/>
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="7" duration="334"/>
   <frame tileid="219" duration="334"/>
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="8" duration="334"/>
   <frame tileid="220" duration="334"/>
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="12" duration="334"/>
   <frame tileid="221" duration="334"/>
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="16" duration="167"/>
   <frame tileid="222" duration="167"/>
   <frame tileid="223" duration="167"/>
   <frame tileid="224" duration="167"/>
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
  <animation>
   <frame tileid="17" duration="167"/>
   <frame tileid="225" duration="167"/>
   <frame tileid="226" duration="167"/>
   <frame tileid="227" duration="167"/>
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="85" duration="167"/>
   <frame tileid="228" duration="167"/>
   <frame tileid="229" duration="167"/>
   <frame tileid="230" duration="167"/>
  </animation>
 </tile>
 <tile id="86">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="86" duration="167"/>
   <frame tileid="231" duration="167"/>
   <frame tileid="232" duration="167"/>
   <frame tileid="233" duration="167"/>
  </animation>
 </tile>
 <tile id="87">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="87" duration="334"/>
   <frame tileid="234" duration="334"/>
  </animation>
 </tile>
 <tile id="89">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="123" duration="334"/>
   <frame tileid="235" duration="334"/>
  </animation>
 </tile>
 <tile id="124">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="124" duration="334"/>
   <frame tileid="236" duration="334"/>
  </animation>
 </tile>
 <tile id="125">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="125" duration="334"/>
   <frame tileid="237" duration="334"/>
  </animation>
 </tile>
 <tile id="126">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="126" duration="334"/>
   <frame tileid="238" duration="334"/>
  </animation>
 </tile>
 <tile id="127">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="127" duration="334"/>
   <frame tileid="239" duration="334"/>
  </animation>
 </tile>
 <tile id="128">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="128" duration="334"/>
   <frame tileid="240" duration="334"/>
  </animation>
 </tile>
 <tile id="129">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="129" duration="334"/>
   <frame tileid="241" duration="334"/>
  </animation>
 </tile>
 <tile id="130">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="130" duration="334"/>
   <frame tileid="242" duration="334"/>
  </animation>
 </tile>
 <tile id="131">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="131" duration="334"/>
   <frame tileid="243" duration="334"/>
  </animation>
 </tile>
 <tile id="132">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="132" duration="334"/>
   <frame tileid="244" duration="334"/>
  </animation>
 </tile>
 <tile id="133">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="133" duration="334"/>
   <frame tileid="245" duration="334"/>
  </animation>
 </tile>
 <tile id="134">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="134" duration="334"/>
   <frame tileid="246" duration="334"/>
  </animation>
 </tile>
 <tile id="135">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="135" duration="334"/>
   <frame tileid="247" duration="334"/>
  </animation>
 </tile>
 <tile id="136">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="136" duration="334"/>
   <frame tileid="248" duration="334"/>
  </animation>
 </tile>
 <tile id="137">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="137" duration="334"/>
   <frame tileid="249" duration="334"/>
  </animation>
 </tile>
 <tile id="138">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="138" duration="334"/>
   <frame tileid="250" duration="334"/>
  </animation>
 </tile>
 <tile id="139">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="139" duration="334"/>
   <frame tileid="251" duration="334"/>
  </animation>
 </tile>
 <tile id="140">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="140" duration="334"/>
   <frame tileid="252" duration="334"/>
  </animation>
 </tile>
 <tile id="141" type="old-lady-head"/>
 <tile id="142" type="old-lady-west"/>
 <tile id="143" type="old-lady-east"/>
 <tile id="144" type="old-lady-foot"/>
 <tile id="145" type="cavern-buffer-west"/>
 <tile id="146" type="trestle-ew"/>
 <tile id="147">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="149" type="trestle-nw"/>
 <tile id="150" type="trestle-ns"/>
 <tile id="151" type="trestle-sw"/>
 <tile id="152" type="trestle-ne"/>
 <tile id="153" type="trestle-crossing"/>
 <tile id="154">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="155" type="trestle-se"/>
 <tile id="156" type="cavern-buffer-east"/>
 <tile id="157" type="cavern-span"/>
 <tile id="158" type="cavern-span-bound"/>
 <tile id="159" type="cavern-silk"/>
 <tile id="160" type="cavern-silk-fork"/>
 <tile id="161" type="cavern-silk-left"/>
 <tile id="162" type="cavern-silk-right"/>
 <tile id="163" type="cavern-span-west-end"/>
 <tile id="164" type="cavern-span-east-end"/>
 <tile id="165" type="cavern-gap"/>
 <tile id="166" type="cavern-rope"/>
 <tile id="167" type="cavern-stump"/>
 <tile id="168" type="cavern-silk-fire"/>
 <tile id="169" type="cavern-crystal"/>
 <tile id="170" type="cavern-crystal-lit"/>
 <tile id="171" type="cavern-glow"/>
 <tile id="172" type="cavern-west-silk"/>
 <tile id="173" type="cavern-west-silk-fork"/>
 <tile id="174" type="cavern-west-silk-left"/>
 <tile id="175" type="cavern-west-silk-right"/>
 <tile id="176" type="cavern-west-span-west-end"/>
 <tile id="177" type="cavern-west-span-bound"/>
 <tile id="178" type="cavern-west-span"/>
 <tile id="179" type="cavern-west-span-east-end"/>
 <tile id="180" type="cavern-west-gap"/>
 <tile id="181" type="cavern-west-crystal"/>
 <tile id="182" type="cavern-north-silk"/>
 <tile id="183" type="cavern-north-silk-fork"/>
 <tile id="184" type="cavern-north-silk-left"/>
 <tile id="185" type="cavern-north-silk-right"/>
 <tile id="186" type="cavern-north-span-west-end"/>
 <tile id="187" type="cavern-north-span-bound"/>
 <tile id="188" type="cavern-north-span"/>
 <tile id="189" type="cavern-north-span-east-end"/>
 <tile id="190" type="cavern-north-gap"/>
 <tile id="191" type="cavern-north-crystal"/>
 <tile id="192" type="cavern-east-silk"/>
 <tile id="193" type="cavern-east-silk-fork"/>
 <tile id="194" type="cavern-east-silk-left"/>
 <tile id="195" type="cavern-east-silk-right"/>
 <tile id="196" type="cavern-east-span-west-end"/>
 <tile id="197" type="cavern-east-span-bound"/>
 <tile id="198" type="cavern-east-span"/>
 <tile id="199" type="cavern-east-span-east-end"/>
 <tile id="200" type="cavern-east-gap"/>
 <tile id="201" type="cavern-east-crystal"/>
 <tile id="203" type="cavern-stairs"/>
 <tile id="204" type="cavern-chute"/>
 <tile id="205">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="209" type="cavern-cage"/>
 <tile id="210" type="cavern-bell"/>
 <tile id="211" type="cavern-web"/>
 <tile id="212" type="cavern-lamp"/>
 <tile id="213" type="cavern-lamp-lit">
  <animation>
   <frame tileid="213" duration="334"/>
   <frame tileid="253" duration="334"/>
  </animation>
 </tile>
</tileset>
