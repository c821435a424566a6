#!/bin/sh
# Fills fuzz/corpus with well-formed inputs. Usage: fuzz/seed.sh [ZOZKETA]
set -eu
zozketa=${1:-zozketa}
root=$(dirname "$0")/..
corpus=$root/fuzz/corpus
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
export ZOZKETA_DB="$scratch/pools.db" ZOZKETA_LANG=en

z() { "$zozketa" "$@" >/dev/null; }
# seed TARGET: keeps standard input.
seed() { mkdir -p "$corpus/$1" && cat >"$(mktemp "$corpus/$1/seed-XXXXXX")"; }

for amount in 2.50 '1.234,56 €' 'EUR 1,234,567.89' '5 pta' "1'000" 0,125 10000000000000; do
    printf %s "$amount" | seed amounts
done

suit='1 2 3 4 5 6 7 8 9 10 11 12 13'
for names in '3 Ane Jon Iñaki' '13 a b c d e f g h i j k l m' '20 a b c d e f g h i j k l m n o p q r s t'; do
    for _ in 1 2 3 4; do printf '%s\n' "$names" "$suit" "$suit" "$suit" "$suit"; done | seed dropout
done

find "$root/tests/fixtures/lists" "$root/examples" -type f ! -name '.*' ! -name '*.rs' | while read -r file; do
    seed lists <"$file"
done
for choices in 'name=2&team=none' team=headings name=all 'player=1&name=2' 'tier=3&sheet=1'; do
    { echo "?$choices"; head -n 8 "$root/examples/startlist.csv"; } | seed lists
done

for text in '1-1 aet (4-2 pen)' 'Group A\nSat 13 Jun 2026\n18:00 Spain 2-1 Peru\nFinal: Spain v Chad 1-1 (4-2 p)' \
    'Round,Date,Home,Away,Score,Pens\n1,13/06/2026 18:00,Spain,Peru,1-1,4-2\nFinal,,W1,W2,,' \
    '{"matches":[{"round":"Final","date":"2026-06-13","time":"13:00 UTC-6","team1":"A","team2":{"name":"B"},
    "score":{"ft":[1,1],"et":[1,1],"p":[4,2]},"goals1":[{"name":"C","minute":"90+6","owngoal":true}]}]}' \
    '{"matches":[{"utcDate":"2026-06-13T18:00:00Z","status":"FINISHED","stage":"LAST_16","homeTeam":{"name":"A"},
    "awayTeam":{"name":"B"},"score":{"fullTime":{"home":5,"away":3},"penalties":{"home":4,"away":2}}}]}'; do
    printf '%b\n' "$text" | seed lists
done
printf '%s\n' 'Hego Korea' 'Korea Republic' Guinea 'Equatorial Guinea' 'DR Congo' 'Italy/Wales' | seed names

for typed in zubeldi '2 Théo' team:sagardo 'L. Oestergaard (Sagardo)' 'Tom Lee Reds' 'USA' '1860 München'; do
    printf '%s\n' "$typed" 'Ibai Zubeldi|Sagardo Racing' 'MARCHANDIN Théo|Sagardo Racing' \
        'Lars Østergård|Sagardo Racing' 'LEE Thomas|Reds' 'Lee, Tom|Team Blues' 'United States' \
        'Bolivia/Iraq' 'Congo (DR)' 'TSV 1860 München' 'Wim van den Akker|Reds' | seed names
done

ticket='zozketa-draw/1\ntitle T\nrule r\nsource %s\nplayer A\nplayer B\nentrant 1 1||\nentrant 2 2|C|D\nentrant 2 3||\n'
for source in local 'public Lotto'; do printf "$ticket" "$source" | seed tickets; done

cat >"$scratch/own.toml" <<'RULES'
format = 1
currency = "EUR"
stake = "2.50"
buy_in = "4 stakes"
banker = "Ane"
charity = "10%"
charity_name = "the food bank"
[stages]
labels = ["prologue", "1-3"]
team_time_trials = ["2"]
each_pays = ["1 stake"]
pot = ["1"]
[[event]]
name = "overall"
places = 3
pot = ["60%", "30%"]
[[event]]
name = "teams"
teams = true
each_pays = ["5"]
[when]
RULES
cp "$scratch/own.toml" "$scratch/other.toml"
printf '%s\n' 'tie = "drop-out"' 'no_winner = "roll-over"' 'team_wins = "split"' 'nobody_holds = "roll-over"' \
    'disqualified = "void"' 'substitute = "nobody"' 'abandoned = "refund"' >>"$scratch/other.toml"
for preset in classic pot; do "$zozketa" rules $preset | seed rules; done
for rules in own other; do seed rules <"$scratch/$rules.toml"; done

keep() { "$zozketa" export "$1" | seed records && "$zozketa" export "$1" | seed histories; }
play() {
    z result "$1" 1 1=2=11
    z result "$1" 2 --void
    z out "$1" 3 12
    z out "$1" 3 --back-in
    z pay "$1" Jon Ane 0.50
    z substitute "$1" 2 Oier
    z rename "$1" Oier Unai
    z result "$1" 3 outsider:Eneko
    z result "$1" overall 11 1=12 13 2
    z result "$1" teams team:1-3
    z disqualify "$1" 11 --event overall
    keep "$1"
    z undo "$1"
    z abandon "$1" --reason snow
    keep "$1"
}
new() { z new "$@" --riders 6 --teams 2 --players Ane,Jon,Miren; }

new local --stages 3
z edit local --add-player Koldo
z deal local --seed 1
play local
new public --rules "$scratch/own.toml"
z paid-in public Jon
z lock public --public Lotto
z unlock public --reason late
z lock public --public Lotto
keep public
z deal public --numbers '4 8 15'
play public
new hat --rules "$scratch/other.toml"
printf '%s\n' player,number Ane,1 Ane,11 Jon,2 Jon,12 Miren,3 >"$scratch/hat.csv"
z deal hat --hat "$scratch/hat.csv"
z swap hat 1 12
play hat
"$zozketa" draw --riders 4 --teams 2 --players Ane,Jon --seed 1 --json | seed records
