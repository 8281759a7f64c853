<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="faces" tilewidth="200" tileheight="200" tilecount="11" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="channels" value="N E S W"/>
  </properties>
  <image width="200" height="200" source="art/face-n-e-s-w.svg"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="channels" value="NE S W"/>
  </properties>
  <image width="200" height="200" source="art/face-ne-s-w.svg"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="channels" value="NS E W"/>
  </properties>
  <image width="200" height="200" source="art/face-ns-e-w.svg"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="channels" value="NE SW"/>
  </properties>
  <image width="200" height="200" source="art/face-ne-sw.svg"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="channels" value="NES W"/>
  </properties>
  <image width="200" height="200" source="art/face-nes-w.svg"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="channels" value="NS EW"/>
  </properties>
  <image width="200" height="200" source="art/face-ns-ew.svg"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="channels" value="NESW"/>
  </properties>
  <image width="200" height="200" source="art/face-nesw.svg"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="colour" value="blue"/>
  </properties>
  <image width="64" height="64" source="art/cell-blue.svg"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="colour" value="amber"/>
  </properties>
  <image width="64" height="64" source="art/cell-amber.svg"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="colour" value="green"/>
  </properties>
  <image width="64" height="64" source="art/cell-green.svg"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="colour" value="rose"/>
  </properties>
  <image width="64" height="64" source="art/cell-rose.svg"/>
 </tile>
</tileset>
