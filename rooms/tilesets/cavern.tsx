<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="cavern" tilewidth="16" tileheight="16" tilecount="272" columns="16">
 <properties>
  <property name="palettes" value="07 17 30, 0C 00 10, 0C 21 30"/>
 </properties>
 <image source="cavern.png" width="256" height="272"/>
 <tile id="0" type="floor"/>
 <tile id="1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="1" duration="334"/>
   <frame tileid="229" duration="334"/>
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="2" duration="334"/>
   <frame tileid="230" duration="334"/>
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="3" duration="334"/>
   <frame tileid="231" duration="334"/>
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="4" duration="334"/>
   <frame tileid="232" duration="334"/>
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
   <frame tileid="233" duration="334"/>
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="7" duration="334"/>
   <frame tileid="234" duration="334"/>
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="8" duration="334"/>
   <frame tileid="235" duration="334"/>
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
   <frame tileid="236" duration="334"/>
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
   <frame tileid="237" duration="167"/>
   <frame tileid="238" duration="167"/>
   <frame tileid="239" duration="167"/>
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
  <animation>
   <frame tileid="17" duration="167"/>
   <frame tileid="240" duration="167"/>
   <frame tileid="241" duration="167"/>
   <frame tileid="242" duration="167"/>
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
 <tile id="26">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="63">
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
 <tile id="69">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="terrain" value="hole"/>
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
 <tile id="83">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="86" duration="167"/>
   <frame tileid="243" duration="167"/>
   <frame tileid="244" duration="167"/>
   <frame tileid="245" duration="167"/>
  </animation>
 </tile>
 <tile id="88">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
  <animation>
   <frame tileid="88" duration="167"/>
   <frame tileid="246" duration="167"/>
   <frame tileid="247" duration="167"/>
   <frame tileid="248" duration="167"/>
  </animation>
 </tile>
 <tile id="89">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="89" duration="334"/>
   <frame tileid="249" duration="334"/>
  </animation>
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
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="128" duration="334"/>
   <frame tileid="250" duration="334"/>
  </animation>
 </tile>
 <tile id="129">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="129" duration="334"/>
   <frame tileid="251" duration="334"/>
  </animation>
 </tile>
 <tile id="130">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="130" duration="334"/>
   <frame tileid="252" duration="334"/>
  </animation>
 </tile>
 <tile id="131">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="131" duration="334"/>
   <frame tileid="253" duration="334"/>
  </animation>
 </tile>
 <tile id="132">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="132" duration="334"/>
   <frame tileid="254" duration="334"/>
  </animation>
 </tile>
 <tile id="133">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="133" duration="334"/>
   <frame tileid="255" duration="334"/>
  </animation>
 </tile>
 <tile id="134">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="134" duration="334"/>
   <frame tileid="256" duration="334"/>
  </animation>
 </tile>
 <tile id="135">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="135" duration="334"/>
   <frame tileid="257" duration="334"/>
  </animation>
 </tile>
 <tile id="136">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="136" duration="334"/>
   <frame tileid="258" duration="334"/>
  </animation>
 </tile>
 <tile id="137">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="137" duration="334"/>
   <frame tileid="259" duration="334"/>
  </animation>
 </tile>
 <tile id="138">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="138" duration="334"/>
   <frame tileid="260" duration="334"/>
  </animation>
 </tile>
 <tile id="139">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="139" duration="334"/>
   <frame tileid="261" duration="334"/>
  </animation>
 </tile>
 <tile id="140">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="140" duration="334"/>
   <frame tileid="262" duration="334"/>
  </animation>
 </tile>
 <tile id="141">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="141" duration="334"/>
   <frame tileid="263" duration="334"/>
  </animation>
 </tile>
 <tile id="142">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="142" duration="334"/>
   <frame tileid="264" duration="334"/>
  </animation>
 </tile>
 <tile id="143">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="143" duration="334"/>
   <frame tileid="265" duration="334"/>
  </animation>
 </tile>
 <tile id="144">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="144" duration="334"/>
   <frame tileid="266" duration="334"/>
  </animation>
 </tile>
 <tile id="145">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="145" duration="334"/>
   <frame tileid="267" duration="334"/>
  </animation>
 </tile>
 <tile id="146" type="old-lady-head"/>
 <tile id="147" type="old-lady-west"/>
 <tile id="148" type="old-lady-east"/>
 <tile id="149" type="old-lady-foot"/>
 <tile id="150" type="cavern-buffer-west"/>
 <tile id="151" type="trestle-ew"/>
 <tile id="152">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="154" type="trestle-nw"/>
 <tile id="155" type="trestle-ns"/>
 <tile id="156" type="trestle-sw"/>
 <tile id="157" type="trestle-ne"/>
 <tile id="158" type="trestle-crossing"/>
 <tile id="159">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="160" type="trestle-se"/>
 <tile id="161" type="cavern-buffer-east"/>
 <tile id="162" type="cavern-span"/>
 <tile id="163" type="cavern-span-bound"/>
 <tile id="164" type="cavern-silk"/>
 <tile id="165" type="cavern-silk-fork"/>
 <tile id="166" type="cavern-silk-left"/>
 <tile id="167" type="cavern-silk-right"/>
 <tile id="168" type="cavern-span-west-end"/>
 <tile id="169" type="cavern-span-east-end"/>
 <tile id="170" type="cavern-glint">
  <animation>
   <frame tileid="170" duration="334"/>
   <frame tileid="268" duration="334"/>
  </animation>
 </tile>
 <tile id="171" type="cavern-gap"/>
 <tile id="172" type="cavern-rope"/>
 <tile id="173" type="cavern-stump"/>
 <tile id="174" type="cavern-silk-fire"/>
 <tile id="175" type="cavern-crystal"/>
 <tile id="176" type="cavern-crystal-lit"/>
 <tile id="177" type="cavern-glow"/>
 <tile id="178" type="cavern-west-silk"/>
 <tile id="179" type="cavern-west-silk-fork"/>
 <tile id="180" type="cavern-west-silk-left"/>
 <tile id="181" type="cavern-west-silk-right"/>
 <tile id="182" type="cavern-west-span-west-end"/>
 <tile id="183" type="cavern-west-span-bound"/>
 <tile id="184" type="cavern-west-span"/>
 <tile id="185" type="cavern-west-span-east-end"/>
 <tile id="186" type="cavern-west-gap-end"/>
 <tile id="187" type="cavern-west-gap"/>
 <tile id="188">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="188" duration="334"/>
   <frame tileid="269" duration="334"/>
  </animation>
 </tile>
 <tile id="189" type="cavern-west-crystal"/>
 <tile id="190" type="cavern-north-silk"/>
 <tile id="191" type="cavern-north-silk-fork"/>
 <tile id="192" type="cavern-north-silk-left"/>
 <tile id="193" type="cavern-north-silk-right"/>
 <tile id="194" type="cavern-north-span-west-end"/>
 <tile id="195" type="cavern-north-span-bound"/>
 <tile id="196" type="cavern-north-span"/>
 <tile id="197" type="cavern-north-span-east-end"/>
 <tile id="198" type="cavern-north-gap-end"/>
 <tile id="199" type="cavern-north-gap"/>
 <tile id="200" type="cavern-north-crystal"/>
 <tile id="201" type="cavern-east-silk"/>
 <tile id="202" type="cavern-east-silk-fork"/>
 <tile id="203" type="cavern-east-silk-left"/>
 <tile id="204" type="cavern-east-silk-right"/>
 <tile id="205" type="cavern-east-span-west-end"/>
 <tile id="206" type="cavern-east-span-bound"/>
 <tile id="207" type="cavern-east-span"/>
 <tile id="208" type="cavern-east-span-east-end"/>
 <tile id="209" type="cavern-east-gap-end"/>
 <tile id="210" type="cavern-east-gap"/>
 <tile id="211" type="cavern-east-crystal"/>
 <tile id="213" type="cavern-stairs"/>
 <tile id="214" type="cavern-chute"/>
 <tile id="215">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="219" type="cavern-cage"/>
 <tile id="220" type="cavern-bell"/>
 <tile id="221" type="cavern-silk-wall"/>
 <tile id="222" type="chest"/>
 <tile id="223" type="chest-open"/>
 <tile id="224" type="cavern-web"/>
 <tile id="225">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
  <animation>
   <frame tileid="225" duration="334"/>
   <frame tileid="270" duration="334"/>
  </animation>
 </tile>
 <tile id="226">
  <properties>
   <property name="terrain" value="hole"/>
  </properties>
 </tile>
 <tile id="227" type="cavern-lamp"/>
 <tile id="228" type="cavern-lamp-lit">
  <animation>
   <frame tileid="228" duration="334"/>
   <frame tileid="271" duration="334"/>
  </animation>
 </tile>
</tileset>
