<tileset name="yard" tilewidth="16" tileheight="16" margin="0" spacing="0" objectalignment="bottomleft">
 <image source="yard.png" trans="ff00ff"/>
 <tile id="0" type="floor"/>
 <tile id="1"><properties><property name="terrain" value="solid"/></properties></tile>
 <tile id="2"><animation><frame tileid="2"/><frame tileid="3"/></animation></tile>
 <tile id="4" type="pot"/>
 <tile id="5" type="sign"/>
 <tile id="6" type="door-shut"/>
 <tile id="7" type="door-open"/>
</tileset>
