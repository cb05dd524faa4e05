<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="homes" tilewidth="16" tileheight="16" tilecount="368" columns="16">
 <properties>
  <property name="palettes" value="09 19 29, 17 19 27, 1C 19 3D"/>
 </properties>
 <image source="homes.png" width="256" height="368"/>
 <tile id="0" type="box-hedge">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="1" type="box-hedge-down">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="2" type="casement">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="3" type="casement-lit">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="4" type="path-bare"/>
 <tile id="5" type="shed-floor"/>
 <tile id="6" type="ford"/>
 <tile id="7" type="glow-n"/>
 <tile id="8" type="glow-s"/>
 <tile id="9" type="glow-w"/>
 <tile id="10" type="glow-e"/>
 <tile id="11" type="glow-nw"/>
 <tile id="12" type="glow-ne"/>
 <tile id="13" type="glow-sw"/>
 <tile id="14" type="glow-se"/>
 <tile id="15" type="kindling-pot"/>
 <tile id="16" type="blazing-pot">
  <animation>
   <frame tileid="16" duration="167"/>
   <frame tileid="17" duration="167"/>
   <frame tileid="16" duration="167"/>
   <frame tileid="17" duration="167"/>
  </animation>
 </tile>
 <tile id="17" type="blazing-pot-frame-1"/>
 <tile id="18" type="soot-print-n"/>
 <tile id="19" type="soot-print-s"/>
 <tile id="38">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="terrain" value="solid"/>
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
 <tile id="83">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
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
 <tile id="92">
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
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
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
 <tile id="208">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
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
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="terrain" value="solid"/>
  </properties>
 </tile>
 <tile id="336" type="water-in-nw-in-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="336" duration="167"/>
   <frame tileid="336" duration="167"/>
   <frame tileid="337" duration="167"/>
   <frame tileid="337" duration="167"/>
  </animation>
 </tile>
 <tile id="337" type="water-in-nw-in-se-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="338" type="water-s-in-ne">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="338" duration="167"/>
   <frame tileid="338" duration="167"/>
   <frame tileid="339" duration="167"/>
   <frame tileid="339" duration="167"/>
  </animation>
 </tile>
 <tile id="339" type="water-s-in-ne-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="340" type="water-n-in-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="340" duration="167"/>
   <frame tileid="340" duration="167"/>
   <frame tileid="341" duration="167"/>
   <frame tileid="341" duration="167"/>
  </animation>
 </tile>
 <tile id="341" type="water-n-in-sw-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="342" type="water-nw-in-se">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="342" duration="167"/>
   <frame tileid="342" duration="167"/>
   <frame tileid="343" duration="167"/>
   <frame tileid="343" duration="167"/>
  </animation>
 </tile>
 <tile id="343" type="water-nw-in-se-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="344" type="water-ns">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="344" duration="167"/>
   <frame tileid="344" duration="167"/>
   <frame tileid="345" duration="167"/>
   <frame tileid="345" duration="167"/>
  </animation>
 </tile>
 <tile id="345" type="water-ns-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="346" type="water-ne-in-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="346" duration="167"/>
   <frame tileid="346" duration="167"/>
   <frame tileid="347" duration="167"/>
   <frame tileid="347" duration="167"/>
  </animation>
 </tile>
 <tile id="347" type="water-ne-in-sw-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="348" type="water-we">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="348" duration="167"/>
   <frame tileid="348" duration="167"/>
   <frame tileid="349" duration="167"/>
   <frame tileid="349" duration="167"/>
  </animation>
 </tile>
 <tile id="349" type="water-we-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="350" type="water-sw-in-ne">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="350" duration="167"/>
   <frame tileid="350" duration="167"/>
   <frame tileid="351" duration="167"/>
   <frame tileid="351" duration="167"/>
  </animation>
 </tile>
 <tile id="351" type="water-sw-in-ne-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="352" type="water-se-in-nw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="352" duration="167"/>
   <frame tileid="352" duration="167"/>
   <frame tileid="353" duration="167"/>
   <frame tileid="353" duration="167"/>
  </animation>
 </tile>
 <tile id="353" type="water-se-in-nw-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="354" type="water-nsw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="354" duration="167"/>
   <frame tileid="354" duration="167"/>
   <frame tileid="355" duration="167"/>
   <frame tileid="355" duration="167"/>
  </animation>
 </tile>
 <tile id="355" type="water-nsw-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="356" type="water-nse">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="356" duration="167"/>
   <frame tileid="356" duration="167"/>
   <frame tileid="357" duration="167"/>
   <frame tileid="357" duration="167"/>
  </animation>
 </tile>
 <tile id="357" type="water-nse-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
 <tile id="358" type="water-in-nw-in-sw">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
  <animation>
   <frame tileid="358" duration="167"/>
   <frame tileid="358" duration="167"/>
   <frame tileid="359" duration="167"/>
   <frame tileid="359" duration="167"/>
  </animation>
 </tile>
 <tile id="359" type="water-in-nw-in-sw-frame-1">
  <properties>
   <property name="terrain" value="liquid"/>
  </properties>
 </tile>
</tileset>
