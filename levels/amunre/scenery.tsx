<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="scenery" tilewidth="1920" tileheight="1080" tilecount="19" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="1920" height="1080" source="art/dusk.svg"/>
 </tile>
 <tile id="1">
  <image width="32" height="390" source="art/quay.svg"/>
 </tile>
 <tile id="2">
  <image width="900" height="450" source="art/temple.svg"/>
 </tile>
 <tile id="3">
  <image width="800" height="800" source="art/halo.svg"/>
 </tile>
 <tile id="4">
  <image width="800" height="180" source="art/reflection.svg"/>
 </tile>
 <tile id="5">
  <image width="96" height="96" source="art/felucca-0.svg"/>
  <animation>
   <frame tileid="5" duration="840"/>
   <frame tileid="6" duration="520"/>
   <frame tileid="7" duration="840"/>
   <frame tileid="6" duration="520"/>
  </animation>
 </tile>
 <tile id="6">
  <image width="96" height="96" source="art/felucca-1.svg"/>
 </tile>
 <tile id="7">
  <image width="96" height="96" source="art/felucca-2.svg"/>
 </tile>
 <tile id="8">
  <image width="120" height="110" source="art/reeds-0.svg"/>
  <animation>
   <frame tileid="8" duration="510"/>
   <frame tileid="9" duration="350"/>
   <frame tileid="10" duration="510"/>
   <frame tileid="9" duration="350"/>
  </animation>
 </tile>
 <tile id="9">
  <image width="120" height="110" source="art/reeds-1.svg"/>
 </tile>
 <tile id="10">
  <image width="120" height="110" source="art/reeds-2.svg"/>
 </tile>
 <tile id="11">
  <image width="136" height="164" source="art/palm.svg"/>
 </tile>
 <tile id="12">
  <image width="40" height="56" source="art/flame-0.svg"/>
  <animation>
   <frame tileid="12" duration="150"/>
   <frame tileid="13" duration="110"/>
   <frame tileid="14" duration="170"/>
   <frame tileid="13" duration="120"/>
  </animation>
 </tile>
 <tile id="13">
  <image width="40" height="56" source="art/flame-1.svg"/>
 </tile>
 <tile id="14">
  <image width="40" height="56" source="art/flame-2.svg"/>
 </tile>
 <tile id="15">
  <image width="240" height="40" source="art/ripples-0.svg"/>
  <animation>
   <frame tileid="15" duration="360"/>
   <frame tileid="16" duration="360"/>
   <frame tileid="17" duration="360"/>
   <frame tileid="18" duration="360"/>
  </animation>
 </tile>
 <tile id="16">
  <image width="240" height="40" source="art/ripples-1.svg"/>
 </tile>
 <tile id="17">
  <image width="240" height="40" source="art/ripples-2.svg"/>
 </tile>
 <tile id="18">
  <image width="240" height="40" source="art/ripples-3.svg"/>
 </tile>
</tileset>
