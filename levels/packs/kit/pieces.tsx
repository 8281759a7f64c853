<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="pieces" tilewidth="400" tileheight="300" tilecount="15" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="openings" value="N"/>
  </properties>
  <image width="100" height="100" source="art/pipe-cap.svg"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="openings" value="NS"/>
  </properties>
  <image width="100" height="100" source="art/pipe-straight.svg"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="openings" value="NE"/>
  </properties>
  <image width="100" height="100" source="art/pipe-elbow.svg"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="openings" value="NES"/>
  </properties>
  <image width="100" height="100" source="art/pipe-tee.svg"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="openings" value="NESW"/>
  </properties>
  <image width="100" height="100" source="art/pipe-cross.svg"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="openings" value="N"/>
   <property name="placed" type="bool" value="true"/>
  </properties>
  <image width="100" height="100" source="art/pipe-cap-placed.svg"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="openings" value="NS"/>
   <property name="placed" type="bool" value="true"/>
  </properties>
  <image width="100" height="100" source="art/pipe-straight-placed.svg"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="openings" value="NE"/>
   <property name="placed" type="bool" value="true"/>
  </properties>
  <image width="100" height="100" source="art/pipe-elbow-placed.svg"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="openings" value="NES"/>
   <property name="placed" type="bool" value="true"/>
  </properties>
  <image width="100" height="100" source="art/pipe-tee-placed.svg"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="openings" value="NESW"/>
   <property name="placed" type="bool" value="true"/>
  </properties>
  <image width="100" height="100" source="art/pipe-cross-placed.svg"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="block" value="V"/>
  </properties>
  <image width="100" height="100" source="art/block-v.svg"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="block" value="L"/>
  </properties>
  <image width="100" height="100" source="art/block-l.svg"/>
 </tile>
 <tile id="12">
  <properties>
   <property name="block" value="T"/>
  </properties>
  <image width="100" height="100" source="art/block-t.svg"/>
 </tile>
 <tile id="13">
  <properties>
   <property name="block" value="S"/>
  </properties>
  <image width="100" height="100" source="art/block-s.svg"/>
 </tile>
 <tile id="14" type="weights">
  <properties>
   <property name="count" type="int" value="4"/>
   <property name="left" value="3 7"/>
   <property name="right" value="4 9"/>
  </properties>
  <image width="400" height="300" source="art/balance.svg"/>
 </tile>
</tileset>
