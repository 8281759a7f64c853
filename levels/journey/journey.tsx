<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="journey" tilewidth="1032" tileheight="792" tilecount="24" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="80" height="96" source="art/palm.svg"/>
 </tile>
 <tile id="1">
  <image width="150" height="110" source="art/pyramid.svg"/>
 </tile>
 <tile id="2">
  <image width="140" height="100" source="art/step-pyramid.svg"/>
 </tile>
 <tile id="3">
  <image width="170" height="120" source="art/temple.svg"/>
 </tile>
 <tile id="4">
  <image width="120" height="80" source="art/village.svg"/>
 </tile>
 <tile id="5">
  <image width="44" height="110" source="art/obelisk.svg"/>
 </tile>
 <tile id="6">
  <image width="190" height="110" source="art/cliff.svg"/>
 </tile>
 <tile id="7">
  <image width="190" height="110" source="art/tomb.svg"/>
 </tile>
 <tile id="8">
  <image width="80" height="50" source="art/rocks.svg"/>
 </tile>
 <tile id="9">
  <image width="120" height="70" source="art/tents.svg"/>
 </tile>
 <tile id="10">
  <image width="60" height="56" source="art/reeds.svg"/>
 </tile>
 <tile id="11">
  <image width="110" height="64" source="art/field.svg"/>
 </tile>
 <tile id="12">
  <image width="100" height="82" source="art/caravan.svg"/>
 </tile>
 <tile id="13">
  <image width="1032" height="792" source="art/ground-1.svg"/>
 </tile>
 <tile id="14">
  <image width="1032" height="792" source="art/ground-2.svg"/>
 </tile>
 <tile id="15">
  <image width="1032" height="792" source="art/ground-3.svg"/>
 </tile>
 <tile id="16">
  <image width="1032" height="792" source="art/ground-4.svg"/>
 </tile>
 <tile id="17">
  <image width="1032" height="792" source="art/ground-5.svg"/>
 </tile>
 <tile id="18">
  <image width="1032" height="792" source="art/ground-6.svg"/>
 </tile>
 <tile id="19">
  <image width="1032" height="792" source="art/ground-7.svg"/>
 </tile>
 <tile id="20">
  <image width="1032" height="792" source="art/ground-8.svg"/>
 </tile>
 <tile id="21">
  <image width="96" height="96" source="../amunre/art/felucca-0.svg"/>
  <animation>
   <frame tileid="21" duration="840"/>
   <frame tileid="22" duration="520"/>
   <frame tileid="23" duration="840"/>
   <frame tileid="22" duration="520"/>
  </animation>
 </tile>
 <tile id="22">
  <image width="96" height="96" source="../amunre/art/felucca-1.svg"/>
 </tile>
 <tile id="23">
  <image width="96" height="96" source="../amunre/art/felucca-2.svg"/>
 </tile>
</tileset>
