<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="scenery" tilewidth="1920" tileheight="1080" tilecount="17" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="480" height="270" source="art/night.png"/>
 </tile>
 <tile id="1">
  <image width="276" height="234" source="art/floor.png"/>
 </tile>
 <tile id="2">
  <image width="400" height="400" source="art/dial.svg"/>
 </tile>
 <tile id="3">
  <image width="200" height="200" source="art/gear-still.svg"/>
 </tile>
 <tile id="4">
  <image width="200" height="200" source="art/gear-0.svg"/>
  <animation>
   <frame tileid="4" duration="880"/>
   <frame tileid="5" duration="60"/>
   <frame tileid="6" duration="60"/>
   <frame tileid="7" duration="880"/>
   <frame tileid="8" duration="60"/>
   <frame tileid="9" duration="60"/>
   <frame tileid="10" duration="880"/>
   <frame tileid="11" duration="60"/>
   <frame tileid="12" duration="60"/>
  </animation>
 </tile>
 <tile id="5">
  <image width="200" height="200" source="art/gear-1.svg"/>
 </tile>
 <tile id="6">
  <image width="200" height="200" source="art/gear-2.svg"/>
 </tile>
 <tile id="7">
  <image width="200" height="200" source="art/gear-3.svg"/>
 </tile>
 <tile id="8">
  <image width="200" height="200" source="art/gear-4.svg"/>
 </tile>
 <tile id="9">
  <image width="200" height="200" source="art/gear-5.svg"/>
 </tile>
 <tile id="10">
  <image width="200" height="200" source="art/gear-6.svg"/>
 </tile>
 <tile id="11">
  <image width="200" height="200" source="art/gear-7.svg"/>
 </tile>
 <tile id="12">
  <image width="200" height="200" source="art/gear-8.svg"/>
 </tile>
 <tile id="13">
  <image width="48" height="48" source="art/energy-0.svg"/>
  <animation>
   <frame tileid="13" duration="140"/>
   <frame tileid="14" duration="90"/>
   <frame tileid="15" duration="120"/>
   <frame tileid="16" duration="90"/>
  </animation>
 </tile>
 <tile id="14">
  <image width="48" height="48" source="art/energy-1.svg"/>
 </tile>
 <tile id="15">
  <image width="48" height="48" source="art/energy-2.svg"/>
 </tile>
 <tile id="16">
  <image width="48" height="48" source="art/energy-3.svg"/>
 </tile>
</tileset>
