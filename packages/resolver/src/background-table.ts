// Written by `npm run bench -- background`. The package's README names its sources.

/** The stems of common words. The first level has those said over 2048 times in a million, and each next one half that. */
// A ^ marks a word that is a name, such as Docker, or that is no part of talk about software.
export const BACKGROUND: readonly string[] = [
  " ad add allow call chang check code commit config default doc error file fix get go improv issu know like m make \
move name need new option path re releas remov request run s set support t test type updat us version \
work ",
  " action^ api^ argument back better build c cach case changelog^ ci^ close come command comment creat d delet \
document e enabl exampl f first format function gener good got handl http^ implement import instal json^ kei \
line link list ll log look match messag method miss oh packag pass pr^ readm^ refactor renam render requir \
return revert right rout see server show start statu string take templat think time typo ui^ url^ user v valu \
view wai want well window^ x ",
  " access activ^ app appli auth auto avoid b base^ behavior bit block break buffer bug bump caus chore class clean \
cleanup clear client color configur connect contain content context copi correct current custom data debug \
depend deprec detect differ directori disabl displai drop edit empti end ensur entri env^ escap event exist \
export fail featur field filter find flag follow git github^ give gonna^ handler happen header hei help helper \
host id ignor includ index initi input keep last lint littl load local logic long longer made man md mean merg \
migrat minor mode modul non note number object okai old open order origin output page pars part patch place \
point port possibl prevent problem process provid pull put queri read refer relat replac report respons result \
sai script search secur select separ simplifi singl size skip small space specif state stop style sure switch \
tag tell termin^ text thank thing try two unus upgrad valid variabl warn word wrap write wrong ye^ \
yeah ",
  " accept addit address adjust arg ask assert attempt attribut author^ automat avail awai bad basic big bind bodi \
branch broken byte care charact clarifi cli^ cmd column compat compil complet condit consist control convert \
cooki core correctli count coverag dai date dead defin dep descript dev dir direct directli doubl due duplic \
encod endpoint engin environ except execut exit expect explicitli expos extens extra extract failur fals feat \
feel filenam final fine finish forc form forward found full g given global god great group gui guid hand head^ \
hide home^ hook html^ icon imag info inform init instanc integr interfac intern introduc invalid io^ item job \
kill label languag later latest layout leav left level life limit listen live locat lock lot love main manual \
map mark master max mention modifi mr^ multipl n next nice night node^ normal notic null^ oper optim os^ overrid \
param paramet parent peopl perform posit prefix present preserv previou previous print probabl project properli \
properti public push quot rang real reason record^ redirect reduc redund ref regist regress reset resolv restor \
review rewrit root safe said save scope second section seem send sens session setup share shell side sign simpl \
sir^ sorri sort sourc specifi split stai standard step store suggest sync syntax system tab tabl talk target \
thought thread titl token top trail translat trigger true turn tweak unnecessari upload usag var ve verifi wait \
whole width workflow year ",
  " abil abl absolut account actual adapt affect ago ain^ align altern anymor appar appear append applic approach \
appveyor^ arm^ arrai^ ascii^ assign assum async attach authent autom babi^ badg bar becom begin behav behaviour \
believ best binari boi box bring browser builder built busi button calcul callback came captur car^ catch \
certain chain child click clone collect com^ combin common compar confirm conflict confus consid consol constant \
construct continu contribut^ coupl cours cover crash creation credenti cross css^ cut dad deal decid definit \
describ design detail determin develop discuss dispatch download dynam earli easi easier editor effect email \
enhanc entir exactli expand explain explicit express extend extern face fact fall fallback famili far fast \
faster father^ favor feedback figur fill fire fixtur folder foo fork free friend fuck func futur girl^ gitignor \
goe gone gotta guard guess h hang happi hard hash^ hear hell hello^ hi^ hidden high highlight hint histori hit \
hold hope hopefulli hour hous huh^ idea immedi incorrect increas indent indic inherit inlin insert instruct \
interact invok iter js kid^ kind larg lead leak legaci length lib librari licens^ linux^ liter logger^ lookup \
loop lost maintain manag markdown^ matter meant meet memori menu middlewar min mind minimum minut mistak mock \
mod model mom^ monei^ morn^ mother^ ms multi namespac necessari nest newlin nil notifi o^ occur ok^ on opt org \
outsid p panic parser^ partial password past pattern permiss person^ pick pin placehold plai plan plugin pointer \
polici post^ potenti pre prefer prepar pretti preview privat produc product prompt proper protocol proxi \
question r race rais ran readabl readi receiv recent reflect refresh regex regular rel reli reload remain rememb \
remot repo repositori resourc respect rest retri reus revers rid room rule runtim sampl saw secret seen sequenc \
serv servic shit^ short signatur silent similar simpli sit site slightli slow solut son^ sound spec special \
spell stack stand statement static storag^ stream strip structur stuff sub suit suppos symlink task team three \
throw timeout todai todo^ told took tool tooltip total touch track travi^ treat tree tri uh^ understand unit \
usual utf^ util variou visibl w^ walk wanna^ watch went whitespac wip^ woman^ world worri written yml \
zero ",
  " ab abort abstract accident accord accur act advanc ae afraid^ ag agent^ ahead algorithm alia alias aliv alloc \
alon alt^ amount anim annoi annot answer anywher apart appropri area artifact ass^ associ atom attack azur^ \
backend background backward bash batch bc beauti^ belong benefit beta black blank book^ bool boolean bottom \
bound broke brother^ brought bugfix bui^ bunch bundl ca caller cancel captain^ card carri cb cc cd ce cf chanc \
channel char checker checkout children chines^ choic choos clariti cleaner clearer codebas comma commun \
comparison complex compon compos comput concern consolid const constructor consum contributor convent convers \
cool copyright correspond cost counter crazi ctrl^ cycl da damn danc dark db dc dd de dear^ death declar decod \
defer delai demonstr deploi deploy deriv die diff distribut docker^ doctor^ dog^ domain door^ dot dr^ draft draw \
dream^ drink^ drive dump durat^ easili eat ec ed edg ee ef element elimin em^ embed emit encrypt enforc english^ \
enter enum equal equival especi evalu eventu everywher ex exact exclud excus experi ey fa factor fb fc fd fetch \
ff fight fit five fixup flaki float^ flow flush fmt font forget forgot four frame freez front fulli fun funni \
game^ gave gh^ grammar guarante gun^ hack half hardcod hate heard^ heart height higher honei^ hostnam hot human \
hurt hyperlink ident identifi inconsist incorrectli increment independ individu insensit int intend intent \
interest interpret involv isol jack^ join jump k kept keyword knew known l^ ladi^ land late layer lazi learn \
letter light linter loader logo lose lower mac^ machin maco^ magic major makefil^ manifest marri^ mb^ mechan \
media men^ mess meta metadata mime^ minim mirror mix modern moment month mostli mutat nativ natur neg notif^ \
obsolet offer offic^ offici offset older omit op outdat overflow overwrit pad pai parallel parti particular \
payload pend perf perfect period persist phone pictur piec plain platform plu polic^ polish pool popul power \
practic preced primari prior profil program^ progress promis^ propag propos protect publish purpos queue quick \
quit random raw rc reach realiz rebas recogn red regard regardless regexp^ reject relev reorder repeat repres \
reproduc resiz resolut restrict retain retriev revis reword rework rfc^ robust roll round router^ row runner \
sanit scan scenario schema scheme school^ screen scroll self semant sent sentenc serial sh sha^ shift^ ship \
shoot^ shortcut shot shown shut signal simpler situat six slash sleep slice smaller socket solv speak speed src \
stabl stale star startup stat stderr stori str strict struct stupid submit subsequ success suffix summari suppli \
suppress surfac surpris swap symbol^ synchron taken temporari term theme tidi timezon^ toggl tomorrow tonight^ \
town^ trace trim troubl truncat trust truth twice txt um^ undefin underli undo unexpect unfortun unicod^ unifi \
uniqu unix^ unknown unlik upstream uri^ useless variant vendor verb^ verbos visit water^ wear^ web week weird \
welcom wheel white wife^ win^ wish wonder workaround worker worth wrapper writer wrote xml^ y^ yaml^ yield \
young^ z^ ",
  " aa ac^ accid accordingli achiev addition adopt advantag af agre ah air^ al alert alpha ambigu amend american^ \
anchor angel^ anonym ansi^ appreci arbitrari arriv arrow art aspect asset assumpt attent attr audit aw^ awar \
awkward ba backslash backtick bag^ bail ball^ bank^ bare bb bd beat bed benchmark bet bf bigger bill^ bin bitch^ \
blob^ blood^ blow blue boat^ bold border boss^ bot boundari bracket brain breath^ buddi^ builtin bulk burn bye^ \
bypass canon cap capabl capit cast cat categori caught cell center central certainli charg charli^ checklist \
cherri chosen christma^ chrome^ chunk citi^ clarif claus clearli closer closur cloth^ club^ co coffe^ cold \
collaps colon colour compani complain complic compress concaten concept concurr^ conform contact contract \
contrast^ conveni cop^ countri court^ cpu^ credit cry curl cursor cwd^ daddi^ danger darl^ dash databas \
daughter^ debian^ debugg decim^ decis decor decreas dedic dedupl deep demo depth desc^ desir despit destroi \
determinist df di dialog dictionari difficult dinner^ dirti disallow disappear discard discov disk dist \
distinct^ distinguish dockerfil^ dollar^ downgrad dress^ dry^ dude^ dummi ea earlier eb effici effort emb emoji \
en encapsul encount enjoi^ enumer^ eol^ err erron essenti even^ exclus exec expans expens experiment explan ext \
factori fake fault fe feed feet^ felt filesystem firefox^ fish^ flash flat flexibl flip floor fly focu focus \
followup food^ fool^ footer forev forgotten formatt former framework frank^ frequent fresh friendli gain gap gc^ \
gentlemen^ georg^ getter glad^ glob goal goddamn^ goodby^ googl^ grab gracefulli graph greater green grep ground \
grow guidelin ha^ hair^ harder henc hex honor hors^ hospit^ hotel^ hover huge hurri^ husband^ hyphen ideal idl \
imagin impact impli implicit implicitli imposs inclus incom incompat infer infinit inject inner inspect instanti \
integ intermedi interv introduct invert investig invis invit invoc ip^ j^ japanes^ javascript^ jesu^ joe^ john^ \
joke^ kb^ kick king kiss^ knock^ lack larger latin^ latter laugh^ launch law^ leftov leg^ len lf^ li lie \
lieuten^ localhost loos lord^ low lowercas ls luck^ lucki^ lunch^ ma^ mad^ mainten mama^ manipul manner margin \
mari^ marker markup mask matrix maximum measur member met michael^ mid middl mike^ mile^ million misc mislead \
mismatch modif motiv mount mouth^ movi^ msg murder^ music^ mutex narrow navig near net^ network newer newli \
nicer notabl npm num numer observ obtain obviou obvious organ overhead overlap overridden ow own owner pack^ \
pain pair paper paragraph parameter park perman phase pipe pipelin pkg plane^ plural png^ poor pop popup portabl \
powershel^ precis presenc presid^ press primarili prioriti prison^ problemat promot prove prune punctuat pure q^ \
qualifi qualiti quickli quiet radio rare rate reader rebuild recommend recurs referenc refin regener registr \
registri reintroduc relationship relax reliabl remind reopen represent reserv respond restart restructur resum \
ride ring^ risk road^ rock^ rotat routin russian^ safer safeti sake sam^ satisfi scale scare schedul scratch \
screenshot seat^ seed segment selector sell^ sensit seriou seven^ sex^ shadow shape shield shoe^ shorten shorter \
shutdown sick^ sidebar signific silenc silli sing^ sister^ slight slower smart smarter smell snap snippet \
somewhat song^ span spawn spend sponsor spot squash ssh^ st^ stage standalon stdin stdout stick straight strang \
strategi street^ strictli strong stub stuck subdirectori subject submodul substitut successfulli sum super \
suspect svg^ swallow sweet^ tap teach teardown technic temp temporarili ten terribl th third thousand threshold \
timestamp tini tip tire tmp tom^ train^ transfer transform transit transpar trick trip trivial typeerror^ typic \
ubuntu^ ugli ultim un unabl unbound unchang uncl^ uncondition underscor union^ univers^ unlock unnecessarili \
unneed unrel unsaf unsupport upcom uppercas usernam utc^ ux^ verif video viewport violat virtual visual^ vscode^ \
vulner wake war^ wast websit wed^ whoa^ wide wiki wire women^ wors wow^ ya^ york^ ",
  " aah^ abc^ accessor accomplish accumul adher admin admit advertis advic afternoon^ afterward aggreg agnost ai^ \
aid aim allowlist alongsid alphabet alpin^ alright alter^ altogeth amaz^ america^ analysi android^ angri^ \
announc anywai apolog appeas appl^ approv arch^ architectur archiv armi^ arrang arrest^ articl asshol^ assist^ \
asterisk asynchron attract^ aunt^ autocomplet await awesom backport band banner baselin bastard^ bathroom^ \
beach^ bear becam beer^ beg^ bell^ ben^ bg^ billi^ bird^ birthdai^ blame bleed bless blind blog board bob^ \
bobbi^ bomb^ bone^ bonu boot bootstrap bore^ born^ borrow bother bottl^ bought^ boyfriend^ brace brand breakag \
breakfast^ breakpoint brief bright brown^ brows bu^ bubbl buck^ bucket buggi bullet bullshit^ buri^ bust calm^ \
camera^ camp^ candid cash^ celebr^ cert certif cfg chair^ challeng charm^ charset chase^ chat chdir checkbox \
checksum cheer^ chicken^ chief^ chose christ^ church^ circl circular circumst cj^ claim classic cleanli clobber \
clock^ cloud^ coach^ coalesc^ codeql^ codespel colleg^ collis colonel^ combo comfort commonli compliant composit \
concret condition conduct^ confid congratul^ consequ consider constraint consult cook^ corner corrupt cosmet \
cousin^ cr^ crack^ crap crew^ crime^ critic crlf^ cs csp^ cup^ curli cute cve^ danni^ dare^ darwin datetim^ \
david^ decoupl decrement def defend^ defens del^ deleg delimit deliv delta demand deni^ depart^ deserv destin \
destruct detach devic^ dick^ differenti dig digit disconnect discord^ discoveri distract div divid doubt downsid \
drag driver drug^ drunk^ dumb duti dy eagerli ear earth^ eas echo editorconfig eg egg eight el^ elsewher \
embarrass emerg emul encourag enemi^ entrypoint eof^ eras es^ establish etag^ eval evid evil^ exce exceed excel \
excess exchang excit exercis expir explor^ extran extrem fad fair fairli faith fan faq^ fat^ fatal^ favicon \
favorit^ favour fear fell fella^ fellow^ fewer filepath film^ finger flaw flight flower^ fn fold folk foot^ \
forgiv^ fortun fragment freak^ freebsd^ french^ frozen fs fund^ ga^ gai^ garbag gate german^ ghost ghsa^ gift^ \
girlfriend^ glass^ golang^ gold^ gotten govern^ grace grammat grand grant graphql^ greatli grei guest^ guidanc \
guilti^ hall^ harm harri^ hat^ health heaven^ heavi held henri^ hero^ heurist hill^ hire^ hmm^ hole holi^ \
homepag honest horizont href hundr hungri^ hunt ic^ idiomat idiot^ ie^ il^ imo^ impl importantli impress inact \
incomplet incorpor indirect infrastructur ing innoc^ insecur inspir intention interfer interpol interrupt^ intro \
ipv^ irrelev iso^ jail^ jame^ jerri^ jim^ jimmi^ joei^ johnni^ judg^ kelli^ kernel^ killer^ kitchen^ korean^ la \
lab^ lai larri^ lawyer^ lazili led let lifetim lift linear linger ln^ login lol lone loss luke^ ly macro madam^ \
mail mainli mandatori mangl marriag^ marshal^ materi math meaning medic^ mere metric micro microsoft^ \
millisecond mini misspel mistakenli mit^ mitig mobil mommi^ monitor moon^ motherfuck^ mountain^ multilin mutabl \
nan^ nation^ nd nearli necessarili neck^ negat nervou^ neutral newest nick^ nightli nine nit nois noisi north^ \
nose^ nurs^ nut^ obscur occasion odd offlin ooh^ oop opinion opportun opposit osx outer^ outta^ overal oversight \
overview^ overwritten paid^ paint pal^ pant^ pardon^ pari^ pariti particularli partner^ patient^ paul^ pdf^ \
peac^ peer percent percentag perfectli permit peter^ phrase picker pid^ pig^ piss^ player pleasur^ plenti polit^ \
poll pollut popular pound^ prai^ predic pregnant^ preload prep prepend prereleas preset pressur^ pretend price \
priorit proce prod professor^ proof prop prototyp proud^ proven pseudo pt purg px python^ queen^ rai^ rain^ \
ratio rd readlin^ realiti rearrang recov recreat redo redraw reformat refus region reimplement reorgan repair \
repeatedli repli research restaur^ retent reusabl reveal rewritten rich richard^ ridicul river^ rm robert^ \
robot^ roger^ role rori^ rose^ rough ruin^ sad safari^ san^ scaffold scene scream^ screw sea^ secondari \
semicolon semver sensibl sequenti sergeant^ seri serious settl sever shake^ sheriff^ shh^ shim shirt^ shop^ \
shorthand shrink shuffl sibl sight^ significantli similarli simul singular slip slot smile smoke smooth snapshot \
social soft softwar sold soldier^ solid^ soul^ south^ spent spin spirit^ sql^ squar ssl^ stash station^ status \
std stdlib steal steve^ sticki stole^ stone^ strai stretch strike student^ studi^ subcommand subdomain submiss \
subset substr subtl succe suck suddenli sudo suffer suffici suitabl summer^ sun^ superflu supersed surround \
surviv swear^ sweetheart^ sweeti^ swim^ tail tape^ tast tea^ teacher^ tear tend testcas^ theori thrown ti tick \
ticket tight^ tighten timer toc^ toler ton toni^ tough^ tracker tradit^ trap travel^ travers trial tricki truck^ \
truli ts tty^ tune tv^ unavail unclear uncom underlin undesir undocu unescap unexpectedli uniform unintend \
unlink unreach unrecogn unset unstabl unwant unwrap up upper upset^ upstair^ usabl val van^ vari^ verbatim \
vertic vice victim^ vim vm^ voic^ void volum vote^ wall warm warrant wash^ watcher weak weapon^ websocket^ \
weekend^ weight west^ whoop wild wildcard will^ wind^ wine^ wise wit wood^ workspac^ worst wound^ wsl^ xss^ xx^ \
yarn yesterdai yo^ zip ",
  " abandon aboard^ absenc absent abus accus^ acknowledg acquir actor adam^ admir^ affair^ afford aggress airport^ \
alan^ alarm alic^ alien^ alli^ amen ami^ analyz angl ann^ anna^ anni^ anticip appoint^ april^ apt argu^ argv^ \
arthur^ artist^ asham^ asleep^ assembl assur^ at^ attend^ attitud^ attornei^ audienc awak^ ay^ babe^ backup \
badli baf bai^ balanc bang basi bat bath^ battl^ bbc beast^ bedroom^ began belt^ bench biggest bike^ birth^ bite \
blew^ blond^ bloodi^ bond^ bowl^ brad^ brave^ bread^ brian^ bridg^ brilliant^ bro^ broad bud^ bull^ butt^ cab \
cake^ california^ candi^ capac career^ carefulli carl^ carol^ carter^ caveat ceb cent^ centuri^ champagn^ charl^ \
cheap cheat chees^ chest^ chicago^ chick^ chip^ chocol^ cigarett^ circuit civil^ clair^ clash classifi clever^ \
clickabl climb^ clip clipboard closest closet^ clue clutter coast^ coat^ col cole^ compact comprehens compromis \
concentr concis conf confer^ confess^ consecut conserv constantli convinc cooper corpor^ counterpart counti^ \
courag^ cow^ craft crane^ crawl^ cream^ creatur^ crimin^ crowd^ crush^ ctx cure^ curiou curs^ customiz daili^ \
damag^ dan^ dave^ dawn^ dean^ deb decent deck^ dedup degre deliber delight^ demon^ denot depress^ derefer \
descend descriptor deseri desert^ desk^ desper^ detector devcontain devil^ diamond dimens director^ disappoint^ \
diseas^ disgust^ dismiss distanc disturb^ divis divorc^ dn^ doll^ dotenv downstair^ downstream dozen drain drift \
driven dropdown drove^ drown^ duck^ duke^ dupe dust^ earn^ east^ ecd educ^ eh elabor elaps electr^ eleg elev^ \
emili^ emot^ endless energi^ engag england^ enterpris^ entertain^ equip^ er^ eric^ et europ^ ev examin exhaust \
expert explanatori exploit explos facilit familiar famou^ fanci fantast^ farm^ fashion fate^ fed feder^ femal^ \
firm^ flake flavor footbal^ forbidden^ foreign forth fought^ fourth^ franc^ fred^ freedom^ frequenc fridai^ \
frighten^ funer^ furthermor gambl^ gang^ garag^ garden^ gather gee^ gen geniu^ gentleman^ genuin giant gist \
gitattribut glove^ gnu^ golf^ gosh^ governor^ grade^ graduat^ grain grandma^ grandmoth^ grandpa^ grate^ grave^ \
greatest^ grew gut^ gzip handi handsom^ hank^ hardli^ harmless healthi heap heat^ helen^ hierarchi highest \
histor ho^ holidai^ hollywood^ honestli honour hood hop horn^ horribl hung ill^ illeg illustr implic incident \
incred^ inde indefinit influenc initialis insan^ insist insult^ insur^ intellig^ intercept internet interview^ \
intuit invent iron^ island^ jacket^ jackson^ jake^ jane^ jason^ jealou^ jeff^ jerk^ jess^ johnson^ joi^ joint^ \
jone^ juic^ junior^ juri^ justic^ karen^ kidnap^ kim^ kinda kitti^ knee^ knife^ knight^ knowledg laid^ lake^ \
lane^ lang laura^ leader^ lee^ legal legitim leo^ lesson^ leverag liar^ lili^ linda^ lip^ logan^ london^ loser^ \
loud^ lover^ lt^ luci^ machineri magazin^ maggi^ majesti^ male malform march^ margaret^ market martha^ martin^ \
massiv matcher mate^ matt^ mayor^ meal^ meaningless meantim meat^ medicin^ mental merci^ merri^ mexico^ \
midnight^ mighti^ militari^ milk^ minu miracl^ misalign mission^ mister^ misunderstand mm^ modal mondai^ monkei \
monospac monsieur^ monster^ mood^ moral^ mous mp mulder^ mutual mysteri nah^ nail^ nake nav navi^ neighbor \
neighborhood^ nerv^ newspap^ nigger^ nightmar^ nonexist nonsens nope nowadai nowher obj occurr ocean^ oil^ ongo \
onlin oppos ordin orient outfit^ outlin ownership pa^ panel papa^ paren parenthes passion^ passthrough pat^ paus \
peg^ pen^ penni^ pet pete^ phil^ phoeb^ photo^ photograph^ physic pie^ pierc^ pile pill^ pilot^ pink piper^ \
piti^ pizza^ plaintext planet^ plant^ plate^ pleas pocket^ pointless poison^ portion posix^ possess pot^ pour \
predict preliminari prematur presum pride^ priest^ princ^ princess^ principl probe profession^ programmat ps \
publicli punch^ punish^ punk^ purpl pussi^ quarter rabbit^ radar^ rape^ rat^ react^ redesign regret^ remark \
rent^ repetit rephras replic req rerun rescu resid resist retir rick^ rip rise^ rob^ robberi^ romant^ roof^ \
rope^ ross^ rush^ sail^ sale^ salli^ sandwich^ santa^ sarah^ sat^ saturdai^ scari scienc^ score scott^ sdk^ se^ \
seal^ season^ secretari^ seek semi senat^ senior^ sentinel^ seper sexi^ sexual^ shallow shame^ shine^ shock^ \
shortli shoulder^ shout^ shower^ silver^ simplif simultan sin^ skill^ skin^ sky^ slave slept^ slim smith^ snake \
sneak snow^ societi^ sock^ somedai^ someplac^ sometim^ sooner spanish^ spare speech^ spoke sport^ spread spring^ \
spuriou staff^ stall stare^ starv^ statist stink^ stock^ stolen stomach^ storm^ stranger^ streamlin strength^ \
stricter stronger subdir subprocess subscrib subscript subtitl succeed sudden^ sue^ sugar suicid^ sundai^ \
surgeri^ susan^ sweat^ swell^ swing^ sword^ sydnei^ talent^ tall^ tank^ taught taxi^ techniqu technolog ted^ \
teeth^ telephon^ televis^ tempdir tempfil^ ternari terrif^ texa^ thee^ thoma^ threat^ threaten^ threw^ throat^ \
tie tim^ tl^ toast toi toilet^ tommi^ tongu^ topic^ tortur^ tour^ tower^ tr^ trade traffic transient transport \
tunnel tupl twenti^ twist^ unaffect unbeliev^ understood unfinish uninstal unintention unittest unload unsign \
untest uuid^ vacat^ vallei^ valuabl vampir^ varieti vector vega^ vehicl^ versa versu villag^ virgin^ vision \
walter^ washington^ wave^ weather^ weli^ wet^ whitelist whoo^ whore^ widen willi^ william^ wing^ winner^ winter^ \
wipe witch^ woke^ ws^ www^ yai yard^ yell^ yellow yep^ zone ",
  " aaa aab aac aad aae aarch aaron^ aba abb abbrev abbrevi abf aca acb acc accd acceler accent accommod accomod \
accompani accross accuraci acd actress^ adb adc adcd addict^ adequ adf adjac adject admittedli ador^ adult^ \
adventur^ advis advisori aea aee aefa aesthet afa afaik^ afb afc afd aforement africa^ agenc^ agreement airplan^ \
aka ala albeit albert^ alcohol^ algo all allei^ allevi alphanumer ambassador^ ambient ambig ambul^ amus^ analog \
analys ancestor ancient anderson^ andrew^ anew anger^ anniversari^ annoy annoyingli ant^ anthoni^ anti antialias \
anxiou^ anyhow anytim ap^ apach^ appeal^ approx approxim arbitrarili arguabl aria aris arithmet armhf armv \
artefact artifici ash^ asid^ assassin^ assault^ assort asymmetr asymmetri attest augment authorit autocorrect \
autofix autogener autoload automag autoupd avatar avenu^ averag avif award^ awfulli^ awkwardli ax axi baa bac \
backfil backoff backquot backtrack bae bake baker^ balloon^ ban banana^ barbara^ bargain^ bark^ barn^ barnei^ \
baron^ barrel^ barri^ basebal^ basement^ basenam basket^ basketbal^ batteri^ baz bazel bba bbb bbd bbe bca bcb \
bcc^ bcd bce bcrypt bdb bdd bde beam^ bean^ beard^ beb bebc bec bee^ beef beep^ bef beforehand beginn begun \
behalf belli^ bend^ beneath benefici benign benni^ berlin^ bespok beth^ betrai^ betti^ bfc bfe bff bi bibl^ bid^ \
bidirect bigint billion^ bisect bishop^ bitmap blackfridai blacklist blackmail^ blade^ blah^ blanket blast^ \
blend blindli bloat blocker blockquot blown^ blur blurb bo^ bogu boil^ boilerpl bonni^ boo^ bookkeep boom^ boost \
booth^ boston^ botch bounc bout^ bow^ br brake^ bravo^ breadcrumb breaker breast^ brew brick^ bride^ briefli \
brighter british^ brittl broadcast broader brooklyn^ brotli bruce^ brush^ btn buf bullsey bum^ bundi^ bunk \
bunni^ burden burger^ burst burt^ bush^ buster^ butter^ buzz^ cabin^ cabl^ cac cacheabl cad cae cage^ calc \
callabl callout callsit camel camelcas^ campaign^ cancer^ candl^ canonic canva capitalis caption cardin caret \
carpet^ carriag cascad casino^ castl^ casual catastroph categor catherin^ cathol^ cattl^ caution cave^ cba cbc \
cbd cbe cca ccb ccc ccd ccf cdb cdc cdce cdd cde cdee cdf cea cee cef ceil ceremoni^ cfb cfc cfd chamber^ champ^ \
champion^ chan^ chandler^ changeset chapter characterist chariti^ charlott^ chart cheaper checkin checkmark \
checkpoint chemic^ chew^ childhood^ chill^ chin^ china^ chk chloe^ chmod chnage chocolatei^ choke chooser chop^ \
chopper^ christian^ christoph^ chronolog chuck^ chuckl^ churn cigar^ circu^ cite citizen civilian^ clamp clark^ \
clau^ clerk^ cliff^ clinic^ closabl clown^ clunki cluster cmdline cmp cock^ cocktail^ codec codecov codepath \
codepoint codifi coerc coercion coher coin^ coincid coke^ collabor colleagu^ collector collid combat^ comic^ \
commandlin commentari commerci^ commiss^ committ committe^ commment comp compens compet competit^ complaint \
complement compli complianc compliment^ compound compris comrad^ con concat conceptu concert^ conclud conclus \
cond condens conjunct conn conni^ conscienc^ consensu constitu constrain cont contest^ contextu contigu contrari \
contrib controversi convei convict^ convolut coordin cope copilot^ copypasta corn^ coroutin corps^ corpu correl \
costli costum^ cotton^ couch^ cough^ council^ counsel^ courtesi coward^ cowboi^ crate creativ^ creator creep \
cri^ crisi^ cron crook^ crop crown^ crucial crude cruel^ cruft cruis^ cryptic crypto cryptograph crystal^ ctag \
cultur^ cumbersom curious curtain^ curv custodi^ customis cutoff cv cyan cyclic daa dab dac dae daemon daf \
daisi^ dalla^ dame^ dancer^ dangl daniel^ daphn^ darken darker darn^ dashboard davi^ dba dbb dbd dbf dcb dcd dce \
dcf ddf deactiv deadlin deadlock deaf^ dealer^ dealloc debat debbi^ debounc debt^ decad declin dedent deduc dee \
deed^ deem deepli defeat degrad delici^ delin deliveri denial denni^ deposit^ deputi^ dequ deref dereferenc \
deselect desktop dessert^ destini^ desync devel deviat devon^ devot^ dfb dfc dfd dfe dff diagnos diagnost \
diagram dial dialect dialogu dian^ dictat diet^ dif difficulti digest dim dime^ diminish dine^ diner^ dirt^ \
disadvantag disagre disambigu disast^ discern disclaim disclosur discontinu discourag discover dish^ disposit \
disregard disrupt distant district^ distro dive diverg divin^ dnf dock^ dockerignor docstr dogfood dom^ domin \
donald^ donat donna^ doom^ dope^ dorothi^ dotfil dough^ down downtim downtown^ downward dragon^ drama^ dramat \
drastic drawer^ drawn drew^ drill drum^ dt dubiou dug duh dup dutch^ eab^ eac eachoth ead eager eagl^ earl^ \
easiest eaten^ eba ebb ebd ebook eca ecb ecf ecosystem eda edc edf edgecas edward^ eeb eec eee eef efb efc efd \
eff egregi ej elain^ elect^ eleph^ eleven^ elid elig elizabeth^ ellen^ ellipsi emiss emma^ emperor^ emphas \
emphasi empir^ emploi employe^ enclos encompass endian enlarg enqueu entireti entiti entranc^ envelop enviro \
environment envvar ep ephemer episod^ epoch^ eq ergonom errant errcheck errorhandl escort^ esp estat^ estim \
etern^ evenli everydai everytim evict evidenc evolv ew^ exam^ exclam exempt exhibit^ experienc expiri explod \
exponenti exposur extent extraordinari^ fabul^ fac facil facto fade fae faf faint^ fairi^ fallen fallibl fallout \
fallthrough falsei fantasi^ farmer^ fascin^ fastcgi faulti faux favourit^ fba fbe fcb fcd fce fcf fda fdb fdc \
fdd fde fdf feasibl feather^ feb fec fedora^ fee fef felic^ fenc festiv^ fever^ ffa ffb ffc ffd ffe fff fiddl \
fidel fifteen^ fifth^ fifti^ fighter^ files filetyp filthi^ financi^ finder finer finest^ fingerprint finit \
firewal firstli fist flakei flame^ flatten flatter^ flesh flew^ fli^ flicker florida^ fluff foobar foolish^ \
footgun footnot footprint forbid forcibl foreground forese forest^ forg formal formerli formul formula fort^ \
forum foul^ foundat^ fox^ fraction fragil franci^ francisco^ frankli frasier^ freed freeli freshli fri^ \
friendlier friendship^ frog^ frontend frontmatt frown froze fruit^ frustrat fucker^ fuel^ fulfil fullscreen \
fullwidth fundament funnel furnitur^ fuzz fuzzi gal^ garbl gari^ gasp^ gatewai gb^ gcc ge gear^ gene^ gentl^ \
geometr geometri georgia^ germani^ gestur getcwd ghcr gimm^ gitconfig gitmodul glanc glitch globe glori^ glu \
glyph goat^ godoc gofmt gofumpt golangci golden goodnight^ goos^ goreleas gorgeou^ goroutin gotcha goto gradual \
grai grammer grandchild grandfath^ granular graphem grass^ greek^ greet^ grid griffin^ grin gross groundwork \
grown growth grunt^ guilt^ guitar^ gum^ gunshot^ gym^ gz habit^ hacki hail^ halfwai^ halloween^ halt halv haml \
hammer^ han^ handshak happier happili har harden hardest hardwar harmon harold^ harper^ harvard^ harvei^ hassl \
hatch^ haunt^ hawk^ hazard headach^ headless headlin headquart^ heal^ healthcheck heartbeat heavili heck^ heel^ \
heh^ helicopt^ helpfulli helptext hercul^ heredoc heroku hexadecim highli highwai^ hijack hinder hip^ hm^ hoc \
hoist holder holdov holm^ homedir homework^ homicid^ hon^ honeymoon^ hong^ hooker^ horizon hostag^ hostil^ \
hotfix hotkei housekeep howdi^ hug^ humbl^ humili^ humor^ hunter^ hut^ hybrid hypothesi hypothet idempot idiom \
iff img imit immut imp imper imperfect impos impov improp improperli in inaccess inaccur inadvert inappropri \
incant incap incas inch^ incid^ incl inconveni increasingli incur indirectli indistinguish industri^ ineffect \
ineffici inert infect^ inflight infra inher inhibit ini injuri^ inod inscrut inspector^ inst instantli instinct^ \
institut^ instrument insuffici intact intens^ inter interceptor interchang interestingli interf interim \
interleav intermitt internation interoper intersect intertwin interven intervent intial introductori introspect \
invari invas invers invest ioutil ish ital ja jacki^ jai^ jam^ janet^ japan^ jar jean^ jeez^ jen^ jenni^ jersei^ \
jet^ jew^ jewel^ jewish^ jill^ jitter jo^ joan^ jonathan^ jordan^ joseph^ josh^ journal^ journei^ jsonp \
judgement judgment judi^ june^ jungl^ junit junk justif justifi kbd keepal ken^ keybind keyboard keypress \
keystrok kidnei^ kingdom^ kirk^ kit^ knob knot ko kong^ kwarg kyle^ labor^ lad^ lag lambda lamp^ lap^ largest \
lastli latenc latent laughter^ laundri^ lawn^ lawrenc^ ld^ le^ leaf leagu^ leaki lean^ leather^ lectur^ legend \
legibl lemon^ lend^ lengthi lenient lesser lewi^ lexer lexic libc liber liberti^ lick^ lieu lifecycl ligatur \
lighter lightn^ lightweight lincoln^ linebreak liner ling^ linguist lion^ liquor^ lite liver^ lo loan^ lobbi^ \
locker^ lockfil longest loopback loosen lossless loudli loui^ louis^ lousi^ lowest lung^ magenta magnific^ \
magnitud maid^ makeup^ malici mall^ manni^ manpag mar^ maria^ marin^ marvel^ mason^ mass^ massag matthew^ maxim \
mdx meanwhil medal^ medium meg^ megabyt meh mel^ melt^ mem memo memoiz mermaid messi metacharact metaclass \
metal^ meter^ mexican^ mi miami^ mickei^ mildli mileston mill^ miller^ mimic mingw^ minifi minist^ misbehav \
miscellan misconfigur miser^ misinterpret misnam misplac missil^ mistaken mistyp misus mitch^ mixin mixtur mixup \
mj mkdir mob^ moder modest modular modulo molli^ mon^ monica^ monkeypatch monochrom monoton monthli moreov \
morgan^ moron^ morri^ mortal^ motel^ motion motor^ movement mtime mud^ mug^ multipli multithread mum^ mung \
murphi^ muscl museum^ mute naiv nanci^ nap^ nasti navbar ne nearest neat neatli necess necessit needl^ needless \
needlessli needn neglect neglig negoti nephew^ nevertheless newbi newcom nginx nich nigga^ nitpick nobl^ nodej \
noel^ nofollow nomenclatur nonc nonetheless nonzero noon^ noop noreferr norm norman^ notat notebook notion noun \
novel^ npmrc ns nuanc nuclear^ nudg nuke nullabl nullifi nvim oauth^ obei oblig^ obsess^ occas^ occupi octal \
odditi offend offens^ og oldest oliv^ omiss ommit onelin onward opac opaqu opera^ operand optimis optimist \
orang^ orbit orchestr ordinari organis orig orphan orthogon oscar^ outcom outermost outright outstand overcom \
overhaul overkil overlai overli overload overlook overriden overwhelm overwrot oxygen^ pacakg pacei^ packet \
pager pagin palac^ palett pallet palm^ palmer^ pan pancak^ pane panick par parad^ paradis^ parametr parenthesi \
parker^ parseabl particip partit partli passeng^ pathet^ patholog patienc^ patrick^ patrol^ pave payment^ pe \
peanut^ pearl^ pee^ peek peggi^ penalti peni^ perceiv perm permalink permut perpetu personnel^ perspect pertain \
pertin phantom pi^ piano^ pickl pickup pidfil piggyback pillow^ ping pip pirat^ pit^ pitch^ pitfal pixel \
placement plastic^ plausibl pleasant^ plot^ plug plumb po poem^ poetri^ poke poker^ pole^ polyfil polymorph \
poorli porter^ pose position poster potato^ potter^ powder^ prayer^ prealloc prebuild prebuilt precalcul \
preciou^ preclud precompil predat predefin pref prefil preflight preper preprocess preprocessor prescrib \
prettier^ prettifi prev preval prick^ prime primit princip^ printabl printer printf prioritis pristin privaci \
privileg prize^ pro^ procedur proceed processor profit^ prog programat programm prohibit prom^ promin prone \
pronounc proofread propog proport prosecut^ protest^ proto^ prudent psychiatrist^ psycholog^ ptr pullrequest^ \
puls^ pump puppi^ purs^ puzzl py quadrat quantiti queu quicker quieter quietli quirk quota quotat radiu radix \
rage^ railroad^ ralph^ ranch^ rand randomli rank^ rap^ rapid rapidli rational rb reachabl reaction readd readibl \
readili readonli realis realist realm realtim reap reappli rear^ reassign rebind rebound rebuilt recal recalcul \
reciev recip reckon^ recognis recognit recogniz recompil recomput reconfigur reconstruct recoveri rectangl \
rectifi recur recv recycl redact redeclar redefin redefinit redi^ reduct redud redundantli reenabl reexport \
refcount referenti reflow regularli rehears^ reinforc reiniti reinstat reinterpret relianc relicens relief^ \
reliev^ religi^ religion^ reloc remaind remedi repars replai repons repro reproduct reput^ requisit rerais \
resend resili resort resp restat resubmit resurrect retarget rethink rethought retrigg retroact rev revalid \
revamp reveng^ reverend^ revisit reviv revok reward^ rewind rewrap rewrot rg rib^ rice^ rifl^ rig^ rigor riski \
rita^ roadmap robin rocket^ rocki^ rollback rollout rollup^ roman^ romanc^ rome^ roommat^ rootless rotten^ \
roughli roundtrip royal^ rstrip rub^ rubber^ rude^ rudimentari rug^ rumor^ rundown runnabl russel^ ruth^ sack^ \
sacr^ sacrific^ sadli sailor^ saint^ salad^ salt^ sammi^ sand^ sandbox sandi^ sane saniti sarg^ satellit^ satur \
sauc^ scalar scanner scar^ scatter scientif scientist^ scotch^ scout^ scrollabl scrollbar scrub seamless \
seamlessli sec^ secondli sed seemingli segfault selfish^ sender sep serialis serializ servant^ setdefault seth^ \
setter shade shark^ sharp shave sheep^ sheet^ shellcheck shelter^ shenanigan sherri^ shirlei^ shore^ shortcom \
shove^ showcas shy^ si^ sigh signifi signoff silicon simon^ simplest simplic simplist singer^ singleton sink^ \
sire^ skate^ skeleton sketch ski^ skim skinni^ skirt^ skull^ slap^ slate slide slimmer slowdown slowli slug \
smallest smash^ smoother smoothli smuggl snif sniff snip soap^ soda^ sole sonni^ sore^ soup^ spam spark spars \
speaker speci^ specifii specul speedup spelunk spider^ spike^ spill^ spinner spit spoil^ spoken^ sponsorship \
sprai^ sprinkl sprint spurious spy^ sqlite^ squad^ squeez^ stab stabil stacktrac stair^ stake^ stamp^ stanlei^ \
starter stateless staticcheck stdio steadi^ steak^ steam^ steel^ stem stephen^ steven^ stitch^ stood^ stopgap \
straighten^ straightforward strand strconv strengthen stress strikethrough stringifi stroke strongli struck^ \
struggl studio^ styleguid stylesheet stylist stylu su^ subclass subfold subgroup subhead subpath subsect \
substanti subsum subtest subtli subtract succinct sucker^ suitcas^ summar superced superclass superfl superior^ \
suport supper^ supplant supress surgeon^ surprisingli surrend^ surveil^ suspend suspens suspici^ sustain sv \
sweater^ sweep sy symmetr symmetri synonym syntact synthes syscal systemd tackl taint tale^ tandem tar tarbal \
tattoo^ tax^ teddi^ tediou teenag^ teh telemetri teli^ temper^ temperatur^ templ^ tempt tenant tenni^ tens tent^ \
terminolog terri^ terrifi^ territori^ terror^ terrorist^ testabl testifi^ testimoni^ testsuit textarea textual \
thankfulli thanksgiv^ theater^ theoret therapi^ therebi thick^ thief^ thin thirti^ thorough thoroughli thou^ \
thrill^ throttl throughput thu thumb thunder^ thursdai^ thy^ ticker tier tiger^ tighter tightli tild timelin tin \
tit^ tmpdir tmux toe^ tokyo^ toml^ tone toolbar toolchain tooth^ toplevel torn toss^ touchup towel^ tpl \
traceback tracer tragedi^ tragic^ trailer trait traitor^ transact transcript^ trash trauma^ treasur^ treatment \
triag trickier trickl trimpath tripl troi^ troop^ troubleshoot truecolor trunk trusti truthi tub^ tube^ tuesdai^ \
turkei^ turtl^ tutori twelv^ twin^ twitter^ twofold ty tyler^ typecast udpat ugh uglier uint umask unaccept \
unambigu unanchor unattend unauthor unblock unbuff unbundl uncaught uncheck unclos uncomfort uncommit uncommon \
uncompress uncondit unconfigur uncontrol uncov underneath undertak underwear^ undon unecessari unexport \
unfamiliar unfil unfix unfold unfriendli unhandl unhappi^ unhealthi unhelp unhid uniformli unignor unimpl \
uniniti unintent unintuit unlimit unlist unmaintain unmanag unmarsh unmarshal unmatch unmerg unmodifi unnam \
unneccessari unnecesari unnot unoffici unord unpack unpars unpin unpublish unqualifi unquot unread unreferenc \
unregist unreleas unreli unrespons unrol unselect unshift unspecifi unstag unsur untangl untouch untransl \
untrust unusu upfront upsid upward urgent urlencod usecas utilis uv vagu valentin^ vanish variad variat vast \
vastli vault^ veget^ verbiag vestigi vet vi viabl vic^ victor^ victori^ vietnam^ viewer vincent^ violenc^ \
violent^ virginia^ viru^ visitor^ volatil volunt^ vow^ vue wade^ wagon^ waiter waitress^ walker^ wallet^ walli^ \
walt^ wander^ ward^ warren^ warrior^ wasm wasnt watson^ wavi wayn^ webhook webkit wednesdai^ weed^ weigh^ \
western^ wether whack^ whale^ wherebi whichev whilst whip^ whiskei^ whisper^ whistl^ wholesal wich wick^ wider \
widespread widow^ wilson^ wive^ wolf^ wore^ workload worktre worm^ worthi worthwhil wreck^ wrestl^ wrist^ \
writabl writeabl wrongli wrt wss xenial xor xxx^ yale^ yank yanke^ younger^ youth^ yum zack^ zh zizmor zombi \
zoo^ zoom zsh ",
];
