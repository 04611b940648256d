"""Ordinary words that are one slip from a dish's name, and so never count as that dish (G22).

Written by `scripts/neighbours.py`: do not edit it.

The words are a selection from the English, Polish, German and French lists of wordfreq 3.1.1, by Robyn
Speer (https://doi.org/10.5281/zenodo.7199437). Those draw on Wikipedia, OpenSubtitles, Google Books Ngrams,
the Leeds Internet Corpus, ParaCrawl, and the freely available SUBTLEX lists of Marc Brysbaert and others.

Like wordfreq's data, and unlike the rest of Tablée, this file is under the licence CC BY-SA 4.0:
https://creativecommons.org/licenses/by-sa/4.0/
"""

NEIGHBOURS = """
achai acorn acorns agout aiment ains aisch alat amaze amis anan anion anions aorta aorte aorty aortę aosta
aptes araba arabami arabe arabem arabes arabow arabs araby arabów arbus aries ariès arnie asta ates aurach
avoca avocate avocates baan badan badana badane badanie badany badaną badań bafana baffle baffles bagan bagout
bains baits bajan bajeczka bajeczki bajeczkę bakes balad balade balades baladé balan bana banal banale banalen
banales banalna banalne banalnie banalny banalną banania bananier bananowo banaras banat banał banały banałów
banaś bandana bandanas bann banna banne bannen bannie bannu banon banyan baran barana baranami baranek baranem
baranie baranka baranki barankiem baranku barany baranów barger barrot basané basanés bassan basta bateau
bateaux bates batty bause bayan bazan bead beads bears beats beefy beens beeps beers bees beets beigne beignes
belon berek berger bergera bergers berka berline berlinem berlinern berliners berlines berlinger berne berné
beruhe betty bettys beule beulen beze bezel biche biches bickle biefs biene bienen bierne bignon bilon bine
binnen birger birke birken birn birney birte bisch bischen biskuit bitty blacka blackiem bloss blosse blossen
blösse blühe boast boasts bocas bocheński boczek boczki boczkiem boczku bohre bohren boire boisson boissons
bokach bokami bokiem boków bolas bolly bologneser bommes bone bones boney bookie bookies boote booten bootes
booth booths borger borne borns borné bort borte borten bote boten bouilles boulet boulets bożek bożka brad
braguette brahe braise braises braisé brasse brassé brate braten braue braus brausen braust brauste braute
brawn brazen brea break breaks bream breda brede bredel breds bredzę bree breed breeds breen breeze brefs
breil brel bremen bren brenn brenz bresse breve brezent brine brite briten britten broad broads broch brochs
brode brodé brodés brodę broie broke broken brome bronte brontë brose brosse brosses brossé brotha broue
brouillon brouillons broute broye broyé broyés bruce bruche bruh bruhl bruhn brule brulé brume brune brute
brutes bruyère bruyères bräute brème brève bréal bréda brézé brêle brême brûle brûlé brüche brühen brühl
brüten buchen budkach buerger bugger buggers buggery bulger bummer bunty burge burgebrach burgen burges
burgess burgher burghers burke burkę burne burner burners burst burty busty butny butt butte buttes butts buty
byrne bâteau bèze bólach bólami bône börger börne böte böten büchen bücker bühner bünger bürge bürgel bürgen
bürger bürgeramt bürgerin bürgerl bürgern bürgers bürste bürsten bütt bączek cabe cabs cacas cages caked cakey
calach calas caleb caleba calebem cales calotte calottes calés cames campi camés canan canes capes carb carbs
cares carette carnot carro carrol carron carros carrow cases casses cassés cast casta casto cateau cates caves
cayes cazes ccas cebu cebulaki celach celami celeb cerisy cerze chaim chain chains chair chairs chaise chaix
chams chans chaos chaps charis chars chas chassis chats chavs cheb checken cheery cheesed cheesy cherrier chia
chichen chics chies chimps chins chios chip chipa chipsa chipsy chipu chipy chipé chirps chlebowe chlebowy
chlef chleją chlew chlewie chlewu chluba chlubą chocolatey chocolaté chocolatée chocolatées chois chokes chops
chris chtis chuis châssis chéries ciasna ciasno ciasny ciasną ciasteczkowy ciche ciecie ciels cies cieszcie
ciment ciments ciron cisnie citerons citons citroen citroën cięcie ciśnie clas cleese clemons clips cloé coach
coal coals coast coasts cocks cocoa cocon cocons cocus codes codés coil coins coire coked coker colani colds
colem coles colis collas colli collies collis colon colos cols colts colón comas comes commes coney cons cooke
cookin coolie coolies coons coos cooties copes coppa cords cores corks corne cornes cornu cornus corny corné
corons corps cors corte corus cosas cosses costa costy cotes cotés couilles couillon couillons coulet coupe
coupes coups coupé coupés courteau coves cowes crabb crabbe crade crades crags craie craies crame cramé cramés
crane cranes crans craps cras crase crass crasse crasses crate crates crave craves craze cree creep creeps
creps crept crete creve crevé crevés crewe cribs cries crips crise crises crocos croissante croissantes
croissent cron crotte crottes crotté crytek crâne crânes crèpes crète crève crèves crée crées crépi crépis
crépu crépus crépy créé créée créées créés crête crêtes cubes cues culpa cumes cupp cupra cures curés cutty
cuves cytrynowo czekoladowo czołach czujnik czujnika czujnikach czujnikami czujniki czujnikiem czujników
cząsteczek cząsteczka cząsteczkach cząsteczkami cząsteczki cząsteczką cząstek cząstka cząstkami cząstki
cząstką cèpe cèpes côlon côtes côtés danuta danuty danutą dates datés dears deiner delon demon demons dentée
dentées derek derem deûle dieburger diels diener dieners diesem dioda diody dirne dirnen disch dishes dizzy
doire dokach doków dollies dolly donat donata donots donu donum doodle doodles dookie dosta douilles dołach
draba drangen drape drapes drapé drapés drawn dread dreads dries dritten dränge drängen duka dukes dumais
dummer dumping dupach dupami dupek dupie dupka dupki dupkę durst démon démons döhren dörte dücker dümmer
dürsten eats eiche eignet eisch elon elona endl eolas erbat erdbeer erem erze esra essiggurken estee estée
etes eule eulen faite faites faits fakes fasch fates faîte faîtes fałat fałata fears feats feiner felon felons
felony fesch fesche feschen fich fiche fiches fiché fichés fickle fies filon filons finch finches fires fisc
fischeln fischer fischern fischers fischl fischt fischte fischten fisha fished fisher fishers fishies fishy
fismes fiss fists fitch fite fitschen fitten fizzy fleische flesch flies floss flosse flossen flösse flössen
foczka foczki foies foire foires foiré follies folly forcie forte fortem fortu forty fortów fouilles fouillés
fraie fraisse frange franges frees freies freis freise fres fretka fretki fretkę frie friel frier friese
friess frime fripes frire fris frise frises friss fristen frisé frisés frit frith frito fritos frits fritter
fritz fritze fritzen fromager fromagers froth fruité fruités fräse frühe fucker fuckers fuite fuites fuité
furies furst fähnchen félon fériés föhren fürst fürsten fürstl gaffel gains galata gamba gape gapes gapę
garnie garnies garrot gates gaveau gears geflügelt gerke gerken geule gewürzgurken gipfel gipfeln gipfels
gipfelt giteau glacer glacis glacé glacée glacées glacés glade glades glance glances glane glané glanés glare
glares glases glaze glazes gloss glosse glossen glâne gnon gober godów goer golach golami golas golfer golly
gomer gomera gommes goner gora gorach gorka gorki gory goulet gover gower goyer gołaś graba grabbe grabe
grabes grabow grabs grabu graby grabów grabę grace graces grade grades gradé gradés grafe grane grange granges
graph graphe graphes graphs grases grasse grasses grate grates graue graues grave graves gravé gravés grawe
graze grazes grałeś gries gripe gripes grope gropes groszek groszki grote groth grotę groza grozą grożą grupe
grupę grusza grybów grype grypę gràce grâce grâces gräfe gucke gucken gucker gumkę gummer gupie guren gurk
gurren gurte gurten gâteux gâtés góra górach górami górek górka górkach górki górką górkę góry górą göhren
görke gösser gösta głodem hafte haften hahner hains hais hamar hamberger hamburgerin hammer hanan hanane handl
haney harburger harówki hasta hates haïs hears heats heese heindl heiner hemmer hend hendel hendo hendy herat
herba herbacée herbal herbst herbut herry herze heule heulen hips hirne hirnen hirsche hirschen hoar hoard
hoards hoary hoey hofer hohner hokey holey hollies hollis holly homa homan homburger homer homera homey hommes
hondy hone honed hones hong honing honky horchen horney hornig horns horta horte horten hosta hostów hotaru
houilles hovey howard howards huemer huhne humber humer hummed hummel hummers huppe huppé hurst häfte hämmer
hémon hérat höfer höhner hönig hörig hörige hörte hörten hübner hüfner hüppe iast iche iels isch ische ischen
izak izzy jains jakes joignons jokes jollies jolly jucker juiced juicer juicy juive juives jukes juppé jurczak
józek józka jüchen kaaba kaba kacem kaczek kaczka kaczki kaczką kaede kaeser kafel kafle kafli kains kakis
kalach kalotte kanacke kanaka kanake kanan kanapa kanapach kanapie kanapą kanapę kanarek kanarka kanarki kanon
kanonem kanonu kanony kanonów karabach karach karami karb karbach karnie karon karoten karpfen kasse kasta
kastą kasę kates katon katona kawowy keats keble keele kehle kehlen keile keilen keke kelle kellen kelsen
kerem kerle kerlen kerze kesse keuchen keul kiels kiener kiese kiesow kiesy kiełbas kiełbasie kiis kirche
kirchen kirsch kisch kizzy klass klasse klassen kloce klone klonen kloos klops klopse klos klose klossa klosz
klosze kloten kluska klönen klöten klęczkach klęka klęski knirschen knobel knobeln kobach kocami kochen
kochens koczek kodach kodami kodem kodów kogos kogoś koko kokoda kokon kokons kokonu kokony kokonów kokosz
kokosza kokosöl kokot koks koksem koksen koksu koktajlowe kolcach kolcami kolon kolos kolosa koloss kolosse
kolosy kolosów komar komara komarami komary komarów komosa konami konig kooks kopach korcie korczak korczaka
korns kortach korte kortu korty kortów koss kosta kotach kotami kotle kotler kotłach kotłami kotłem kozach
kozami koła kołach kołacz kołami kołem krabat krabbel krabbeln krabby krabi krabs krach kraja krajach krajami
krajem krajow kraju krajów kraka krakow kraków kramy kramów kranu krany krassem krata kratami kraty kratą
krause kray krazy krebsa krebses kreis kreise kreisen krems kres kress kresse kries kross krosse krossen
krämpfen królach królami kröte kröten krąży krążą kubach kuche kucken kulach kulami kule kulę kummer kupce
kupie kupię kupka kupki kupką kupkę kuppe kuppen kurama kurczą kurcząt kuren kuroń kursach kursami kurumi
kurwami kuschen kutach kutrach kutscher kutty kwon kéké kékés kózka kózki kółkach kółkami köchen köflach
kölsch könig könige königs körnchen körte küche küchen kücken kühen kühner kümmer küren küsschen kękę kłami
kłos kłosa kłosy kłócę lace laces lacki laczki laids laique lairs lais laity laize lakes lally lasts lates
lathe lathes lats laves lavés laïcs laïque laïques laïus leafs leaves leboeuf lebon lebœuf lecon lecons legon
leiner lekach lekami lekiem leko leku leman lemans lemnos lemo lemond lemonde lemont lemony lemos lendl leon
leons lepper lepsi lesson lessons lethe levon levons leçon leçons león leżak leżaku liat liche lignon lilak
lilli lilly limbs limon limons limps limón lisch listée lits liza lizac lizać lizał lizała lizzy liżą loach
load loads loans locos loczek loczki loczków loden loder lodowa lodowe lodowy lodową lofer logów loire loków
lolas loli loll lollo loney lookie lordem lordów lorem losach losami losem loss losse lossow losów lotach
lotami lotem lotów loud loupe loupes loups loupé loupés louves loves lowly loyd lozka lucette lud luda ludami
ludem ludu ludy ludów lukes lully lummer lutsche lutschen lybie längste längsten lätzchen léman léon löss
lücker lüscher lądem lądów lęka lękami lękiem lęku macaron mache macos maczek maczka maczki magis maik maike
maile maine mains maire maires maite makarov makarova makes makin maks malade malades malate malis malon
malone mamis manan manana mandaryn mandaryna mandaryński mandrin mangouste mangusta manis marche marched
marcher marchera marches marchesa marchez marchi marchii marché marchés maris marnie marotte marotten marze
marzę marże marżę masi masta mates matis mats matze mavis maxis mazes maïté mañana małże meads meals means
mears meas meath meaty meche meets mehre mehren meil meiner meiners meis meka melin melina meliny melinę
mellon melo melody melos mels melton melts melun memon menon menons ments meron mesa meso meson mesonen mesons
mesy meta metas mets metą meule mias miast miasta miastach miastami miasteczek miasteczka miasteczkach
miasteczkiem miasteczko miasteczku miastem miastka miastko miasto miastu mice micha michaś michel michels
michi michie michl micht michu michy michéa michée michę micie micke mickle midem mido midy miech miejs miele
mieli mielona mielone mielony mielą mienie miens miers miesbach miescie miese miesen mieser mieses miesi
miesnie miesz miesza mieu miewa mieś mieście mignon mignons mikl miks miksem miksu milach milas milcz mildem
mile miles milesa milesem milfs milka milki milky mills milon milos mils milę miment mindy minks mioche
mioches miodzio miota miotu mioty miou misa misch mische mischen mise misesa misie miso missa missié missy
misy misé misą misę mitch mize mizzen mięli mięsak mięsień mięska mięsko mięta mięty miętą mięśnie miłe miłka
miłki miłoś miłych mlks mloda mlody moats mobster mobsters moche moches moda modami modem mody modzie modów
modą moher mohr mohrs mohsen moignon moignons moire moires moiré moisson moissons mokre molch molli mollis
molly mollys money moneys montons moodle moody mookie moore mooren morta morte mortem morten morty mostach
mostami mostem mostu mosty mostów mouilles mouillés moure muche muchę muffen muffig mulch murach murami murger
mylona mylone mylony mâche mâché mâts mähren märchen mèche mèches mélina méline mélo mélody méso méta möhle
mączka mączki mąki męka mękach męką młoda młodu młody młodą nadel nadeln naftę nains nanana nears nebula nerek
nerka nerkach nerkami nerki nerze niche niches niché nichés nickle niels niesie nion nions nisch nische
nischen nizza noailles nocce noce nocek nocka nocki nockę noice nomar nommes nommés nonce noode nookie norek
norka norki norte nosek noska noske noski notce notka notki notkę nouille noyce nozaki nozem nozna nozze noża
nożami noże nożem nożna nożne nożną nożyce nożyk nude nudes nudę nukes nummer nutty nówka nówkę nörten nübel
oakes oates occas oczek oczka oczkach oczkami oczkiem odem oeuf oeufs ofer ogon ogonek ogonka ogonki ogonkiem
ogonku ogonków ogóra ohre ohren okiem okla olaf olde olli olly omar omara omarem oodles opoka opoki opoką
opona oponach oponami oponie oponą oponę orage orages orang orangene oranger orangers orangey orangis orangs
orangé orangée orangées orangés oranie oranien oranje orion ornon orta orte orten osait osant osta osty otage
otages oups ozorków paars pacem paces packa packi pacta pactes pacze paczków paczką paes pages pagès paies
pails paine paint paints paire paires pais paktes palate pales pandemie pandemię pandémie pandémies pani panis
pans paons papes pares parobek parobka parowa parowe parowej parową parrot parrots pars partes parés parówa
parówą pasa pasha pasja pasją paska pasma passa passes passés past pastis pasts pasty pastą pasza paszki paszą
pata pate patek patel paten pater paters paths patins patos patres patryk patryka patrykiem patryku pats patta
pattes paté paulet paves pavés pawn pawns payes payés país païens païs pcie peaks pearl pearls pearse peart
peary peats peepers peers peiner peins pepi peppen peppera peppery peppi peps pera pers petes peule peurs
philon phoney piach pian piast piasta piastem piasty piastów piazza piché picke pickel pickled pickler picole
picolé picon piecach piecami piekle piero pieronek pigent pigment pigments pignon pignons pikle pilch pillon
pilot pilots pilou pilze pilzen pimente pimento pimenté pinkle pinon pins pion pions piorę pire pires pirogue
piron pirès piróg pisane pisklę pison pissent pisza pisze piszą piszę piton pitons piwach pizda pizdami pizde
pizdy pizdą pizdę pizga pizie pizy pizz pizzi pizzo piąć piło placa placach placami place placed placem placer
places placez placi placu placyku placza placé placée placés placów plains plaits plamek plamka plamkami
plamki plancka platki plaça pleckach plecki plisson plon ploss plättchen plön plączą poemes pognon poile poir
poiret poirson poiré poise poison poisons poisse poivre poivrot poivré pokes polach polami polisson pollet
polli polly polon pomarańczowi pomarańczowo pomme pommel pommer pommé pompes ponce poncé poney poneys pontage
ponton pontons poodle poodles pookie poore popper poppers poprawce poprawek poprawka poprawkach poprawkami
poprawke poprawki poprawką poprawkę poprę porcie pore pores porta portach portage portages portami porte
portem porten portu porty porté portów porę posta postach postage postami postem postow postu posty postów
potager potagers potasse potes potrawa potrawach potrawami potrawą potrawę potęgę poucet pouet pouget pouilles
pouillon poule poules poupe poussons povre powagę poèmes pożre praise praises pran prange prangen praun praw
prawa prawd prawe prawi prawna prawne prawni prawno prawny prawną prawo prawu prawy prawą preble prepper
preppers presle pretzell pries priment prins priés prêcha prêche prêché prêle pucker pudel pudeł puffin
puffins pukes pupie puppe puppen pupper purger pusta pustą putes putty pylon pylons pâles pâte pâtres pâté
pâtée pâtés pètes pétage pétés püppchen pürstl pęczek pęczka pęczki płaca płacach płacami płace płaci płaczek
płaczu płaczą płacą płacę płaska płaski płaską płatek płatka płatkach płatkami płatki płatków płocka płocki
płocku płodami płodem płodów płoń raba rabce rabe rabka rabki raby racami raczek raczka raczki raffle raffles
rafle raflé ragot ragots rains raise raises raising raison raisons rajout rajouts rakes range rangen ranges
rangé rangés rangę rasta rastas rateau rates ratés raube rauben read reads rears rebs recel reefs regal regale
regał reiner reiners resolu rezé riche riches rickles ries riesa rigal riment risch rische rite rites ritten
ritę roasts robal robala robale robali robem robie robię roczek rodach rodami rodem rodów rogalla rogalska
rogalski rogami rogan rogate rognon rognons rohre rohren rohöl roisin rokiem rolach rolami rolli rollis rolly
roney rookie rookies rosel rosołek rossla rostow rosła rosło rosły roth roths rouillon rouillés roulet royal
royale rożek rożka rożki rubli rucker rudel rudeln ruffin ruhe rupie rurach rurami rurkę ryback rybacy rybak
rybaka rybakami rybi rybia rybich rybim rybko rybom rycie rycki ryjek ryjem ryjka rykach ryki rymów rynek
rynkach rynkami rynki rysach rysami rysie ryski rysów ryzach ryśka ryżem râteau râteaux ränge rängen régal
régale régalé résolu rósł röhrchen röhre röhren rösel rössl rössle röth rücker rühe rąbek rąbka rączek rączka
rączkach rączkami rączki rączką saad saat saaten sabat sabaty sacem sadat sadata sadate safe safes sagte
sagten sains saite saiten sakata sakes sala salace salaces salage salah salam salama salamé salan salar
salarie salarié salary salas salaud salauds salda saleté salit salt salta salty salud salut salute salvat
salär salą samad sandwiched sanfte sanften sanftes sanie sante santé santés sarka sarlat sarnia sarnę sarze
sashi sate sates satte satten sattes saunie saute sautes sauté sautés sauvage sauvages savate scamp schabowe
schabowym schicken schnitze schnitzels schnitzen schnitzer schodki schowki schuko schöni scorns sear search
sears seats sebek secker seek seem seiner seize seki selon semka semons sennik sepsis serai seraph serba serbe
serbem serbka serbów serca sercach sercami serce sercem sercu sere seren serez serge sergi seri seria seriach
seriami serie serii serią serię serkan serkis serna sernin sero seron serpe serra serre serré serti serum
serva serve servi serw serwa será setach setek setka setkach setkami setki setką setnik setze setów seule seur
sews sferach sferze sherry ships shoko shrek siche sicker sickle sickles sieka signons silks sippe sippen
sisch skews sklad skoczek skoczka skoczkami skoczki skoczkiem skoczku skoczków skokach skokami skokiem skoków
skrze skład slad slade slat slate slaty sloss smoczek smoczka smoczki smoczkiem smokach smokami smokiem smoków
sneak sneaks soak soaps soas sobków soczi sodass sods sodą sofas soften softens soire soissons soko sokol
sokół solami solas solliès solly solow sommes sommés sookie sops sorka sorki sorta sorte sortem sorten sortu
sorze soude soudé soudés souillés souk souks soule souls soulé souped souper soupers souple souples soupy
soupé sours sous souss sousse soute soutes sowas soûle soûlé speak speaks spears spews splat splata sprach
spätes spłacie spłat spłata spłaty spłatą spłatę sranie stalle stead steag steal steals steam steams steck
stefa stegs stei stela stelle stems stena stenka stepach steps stepu stepów sterami sterem sterk sternik
sternika sternikiem steru sterów stets stille stka stki stką stkę stoczek stoczku stokach stoki stokiem stoku
stoków stolle stomates strach straube streak streaks strze sträuben strąk stuhle stuka stullen stups styka
styki styku styków ställe störte störten stühle stępki suazi sucer suchen suchens sucher sucked sucrer suczek
suczka suczki suczką sujette sujettes sulle summer sunbae sunda sundar sunday sundays sunde supe supes supp
suppan supper suppl supple suppo suppr surgery surowa surowca surowcami surowcem surowe surowej surowi surową
sushil susi suski susz susza susze suszu suszy suszą suszę suzette suzi szczęk szokiem sänfte sèze sér série
sérum séré sünde sępów tace tachos tacks tacoma tacot tacs taczka taczkach taczki tacę tafla tafli taflę
tagami taizé takes takis takiś talos tanana taos tarcie tartu tassos tast tatami taube tauben tańcach tańcami
tańcem teak tears teats teekannen teka teki tempera tempora tepper terek tesa testa testach testami testem
testow testu testy testów tews thais thaïs thicken thickens thiere thônes thöne tickle tickles tisch tische
tischen tisches titane tizzy toastu toasty tobte tobten toczek todas todten tokiem tomar tomaso tomte tone
tones toney tonte tonton tontons tonę toodles tora torach torami torba torbach torbami torbe torben torbie
torby torbą torbę torche torché torcy tordu tore torem toren torfem torfu torge tornow torpille torpillé torre
torry torse torsie torsten torsu tortiller torts tortue tortur toru tory torze torów torę tosa tosca tosia
toster tota tote totem toten tots totten toty toulet tourte tourten toute toście tośmy traben traub traue
trauen traufe traume traumen traumę traute trauten tread treads tries trite tritten triés trone trot troth
truhe trybach trybami trybem trybie trybów träume träumen trône trônes tröte tröten trübe trüben trąba trąby
trąbą trąbę tuchen tucker tulle turach töfte töne tönte törchen töte töten tülle türke türken udach udami
union unions unión upie upów urach userem userow userów vains valade vande veloutée verbat veule vignon voire
vokes vries wael wafa wafer waffe waffen wafl wahle waits wakes wala wale wali walla wallach walle walli
wallow walą walę wanton warnie warst warste wawel wała wałach wałami wałem wału wałów waśni waśnie wciśnie
wears weener wegner wehner weiber weider weidner weier weiger weiher weihers weiler weilers weimer weine
weinen weinert weines weintraub weiser weiter weiters welon welonem welonu wendl wenner wepper werka werner
werners werst wersten whiner whiners whips widener wieber wiedner wieler wiemer wienern wieser wiesner wieso
wiessner wigner wilks wilnie winer wini winie winien winią winię winner winners winni winnie winton wiodą
wiośnie wirst wirste wisch wische wischen wishes wisi wisieć wisner wissen wiszni wisznia wodach wodami wookie
worst worte worten wotton wozek wołami wołomina wołowie write writes written wrote wroth wulst wuppen wurmt
wurster wusst wusste wussten wust wuste wynton wähle wälle wärst wózek wózka wózkach wózkami wózki wörtchen
würger würgt würgte württ würzt wüsst wüsste wüssten wüst wüste wüsten wątła wątłe yates years yeats yeule
yokes zapach zerami zerem zerka zerze ziels zilch zipie zisch zischen zorns zosta zucke zuckers zudem zwiesel
zähnchen ètes épars étes étés êtes ödem öhrchen ökos öney örtchen łomem łowach łowów łożem łupami łupek łupem
łupki łupów łuski łódek łódkami łózka łóżek łóżka łóżkach łóżkami łące łącka łączka œuf œufs ślad śrem żaczek
żarówek żarówka żarówki żarówką żarówkę żerniki żucie żuka żuki żukow żuków żulem żurek żurka
"""
