<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="claim-cells" tilewidth="64" tileheight="64" tilecount="3" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="colour" value="red"/>
  </properties>
  <image width="64" height="64" source="art/cell-red.svg"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="colour" value="violet"/>
  </properties>
  <image width="64" height="64" source="art/cell-violet.svg"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="colour" value="lime"/>
  </properties>
  <image width="64" height="64" source="art/cell-lime.svg"/>
 </tile>
</tileset>
