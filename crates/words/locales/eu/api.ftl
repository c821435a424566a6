problem-no-such-call = ez dago "{ $text }" izeneko txostenik edo eskaerarik; esteka honekin hauetako bat erabil dezakezu: { $candidates }
problem-not-for-this-link = esteka honek ez du "{ $text }" erabiltzeko eskubiderik; antolatzailearen esteka edo norberarena behar da
problem-wrong-method = "{ $text }" { $method } metodoarekin eskatzen da
problem-bad-json = gorputza ez da eskaera honek behar duen JSON objektua ({ $cause }), eta ez da ezer gorde
problem-bad-query = "{ $text }" ez da hemengo parametro bat; kendu helbidetik
problem-needs-one-of = eman hauetako bat bakarrik: { $candidates }
problem-bad-idempotency-key = hemen Idempotency-Key batek { $least } eta { $most } arteko ASCII karaktere ditu; erabili ausazko UUID bat
problem-idempotency-key-reused = Idempotency-Key honek { $entry }. sarrera sortu zuen, beste eskaera batekin, eta ez da ezer gorde; erabili gako berri bat
problem-list-changed = zerrenda aldatu egin da hautaketa irakurtzen zen bitartean, eta ez da ezer gorde; bidali berriro
problem-too-many-statements = kontu-laburpen hauek luzeegiak dira erantzun baterako; eskatu partaide gutxi batzuk aldiko, ?player=IZENA erabiliz
