// How beginners' programs tell a turn. " / " is a line break, and a line that starts with a condition in
// brackets is printed only then: `jump`, `ladder` and `snake` once for each, with {a} and {b} as its ends.
// {land} is the square before any jump, and {to} the one after all of them.

export const WORDINGS = [
  // The whole move on a line.
  "[moves] {name} rolled a {roll} and moved from {from} to {to} / [wins] {name} wins the game",
  "[goes on] {name} rolled a {roll} and moved from {from} to {to} / [wins] {name} wins the game",
  "[wins] {name} wins the game / {name} rolled a {roll} and moved from {from} to {to}",
  "[jump] Taking a {kind} from {a} to {b} / {name} rolled a {roll} and moved from {from} to {to} / [wins] Winner is {name}",
  "{name} got {roll} and goes from {from} to {to} / [wins] Game over. {name} is the winner!",
  "Player {name} rolled {roll}, old position: {from}, new position: {to} / [wins] Player {name} has won",
  "{name} rolled {roll}. Current position {from}. New position {to}. / [wins] {name} won the match!!",
  "Turn # {seq} | Dice Outcome: {roll} | {name} moved from position {from} to {to} / [wins] {name} won in {seq} turns",
  "{name}: dice = {roll}, position = {to} / [wins] WINNER: {name}",
  "{name} threw {roll} and is now on {to} / [wins] {name} finished first and wins",
  "[{name}] roll: {roll}, {from} => {to} / [wins] [{name}] wins",
  "[moves] {name} rolled a {roll} and moved {roll} steps to {to} / [stays] {name} rolled a {roll} but it is too high / [wins] {name} wins",
  "[plain] {name} rolled a {roll} and moved from {from} to {to} / [jumps] {name} rolled a {roll}, hit a {kind} and moved from {from} to {to} / [stays] {name} rolled a {roll} and cannot move beyond {size} / [wins] {name} wins",
  "Player {n}, on square {from}, rolls a {roll}[moves] and moves to square {land}[stays] but cannot move. / [ladder] Yay! Landed on a ladder. Climb up to {b}. / [snake] Oops! Landed on a snake. Slither down to {b}. / [wins] Player {n} wins!",
  "{name} (at {from}) rolled {roll} -> {to} / [wins] *** {name} WINS ***",
  "Good luck, {name}! {name} rolls... {roll}! Now on {to}. / [wins] Well done {name}, you won",

  // A roll, and then its squares.
  "{name} rolled a {roll} / [moves] {name} landed on {land} / [ladder] Ladder! {a} -> {b} / [snake] Snake! {a} -> {b} / [stays] Out of bounds, turn skipped / [wins] {name} wins",
  "{name} rolled a {roll} / [ladder] {name} has found a ladder! going up from {a} to {b}. / [snake] {name} is bitten by a snake! Sliding down from {a} to {b}. / Positions: {first}: {at1} | {second}: {at2} / [wins] {name} has won the game.",
  "{name} got the value {roll} / [stays] {name} got the value {roll} ,So can't move / [snake] {name} bitten by snake! / [ladder] {name} climbed up the ladder! / [jumps] {name} reached the position {to} / [plain] {name} moved from {from} to {to} / [wins] {name} won",
  "Player : {n} rolled a {roll} / Player 1 is at position : {at1} / Player 2 is at position : {at2} / [wins] Player : {n} is the winner",
  "Dice value for {name} is {roll} / Position of {name} is {to} / [wins] The winner is {name}",
  "Current Player: {name} / Previous Position: {from} / Dice Roll: {roll} / New Position: {to} / ========== / [wins] {name} wins",
  "Player: {name} / Old Position: {from} / Dice: {roll} / New Position: {to} / [wins] Winner: {name}",
  "[moves] {name} rolled {roll}: {from} + {roll} = {land} / [stays] {name} rolled {roll}: too high / [jump] {kind} to {b} / [wins] {name} wins",
  "Player {n} turn / Dice = {roll} / [jump] You have landed on a {kind}. You are now on space {b}. / Score of player {n} is {to} / [wins] Player {n} wins",
  "{name} rolls the dice... / The dice landed on {roll} / {name} is at {to} / [wins] {name} wins",
  "You got: {roll} / {name} moved from {from} to {to} / [wins] {name} wins the game",
  "Dice: {roll} / [jump] {kind} from {a} to {b} / {name} moved to {to} / [wins] {name} wins",
  "{name} moved from {from} to {to} / (dice was {roll}) / [wins] {name} wins",
  "{name} rolled {roll} / [moves] {name} moves {roll} spaces / {name}'s position: {to} / [wins] {name} wins",
  "{name} rolled {roll} / {name} moved to {counted} / [stays] That is past the end! {name} goes back to {to} / [jump] There is a {kind} here. {name} goes to {b} / [wins] {name} wins",
  "{name} rolled a {roll} / [plain] Moved to Position {to} / [ladder] Yeh! Climbed With A Ladder To Position {b} / [snake] OMG! Swallowed By A Snake To Position {b} / [wins] {name} wins",
  "{name} rolled: {roll} / [moves] {name} is on square {land} / [ladder] you climb the ladder {b} / [snake] you get a snake bite {b} / [wins] {name} wins",
  "{name} rolled a {roll} / [moves] They are now at square {land}. / [jump] You landed on a {kind}! You go {length} squares to {b}. / [stays] {name} went over by {over} and stays put / [wins] {name} is the winner!!!",
  "{name} rolled a {roll} / [jump] {name} took a {kind} of length {length}, the current position is {b} / {name} position is {to} / [wins] {name} wins",
  "{name} rolled a {roll} / [moves] {name} moved from {from} to {land} / [jump] {name} moved from {a} to {b} / [wins] {name} wins",
  "{name} rolled a {roll} / [plain] No snake or ladder here. / [ladder] Ladder found at {a}! GOTO -> {b} / [snake] Snake head {a}, tail {b} / {name} -> {to} / [wins] {name} wins",
  "{name} rolled a {roll} / [stays] {name} would land on {counted}, which is more than {size} / {name} is at {to}, {left} squares to go / [wins] {name} wins",
  "{name} throws the dice and gets {roll} / {first}: {at1} | {second}: {at2} / [wins] {name} is the champion!",
  "{name} rolled {roll} / Positions: {first}={at1}, {second}={at2} / [wins] Congratulations {name}!",
  "Player {n}, press enter to roll: Dice shows {roll} / [jump] A {kind} at {a}! Going to {b} / Player {n} is now at square {to} / [wins] Player {n} wins!",
  "{name}'s turn / Dice value: {roll} / [stays] Can't move! / [moves] Your score is {to} / [wins] {name} WINS!!!",

  // "You" is whoever was addressed.
  "Player {n}, hit Enter to throw...You rolled a {roll}. / Player {n} is now on {to}. / [wins] Player {n} wins!",
  "Player {n} press Enter to roll the dice / You rolled a {roll} / [jump] You landed on a {kind}! Moved to spot {b} / You are on position: {to} / [wins] Congratulations! You won!",
  "{name}: Your turn. Hit the enter to roll dice: / Rolling dice... / Its a {roll} / [moves] {name} moving.... / [moves] {name} moved from {from} to {land} / [snake] OHH NO ~~~~~~~~> / [snake] {name} got a snake bite. Down from {a} to {b} / [ladder] {name} climbed the ladder from {a} to {b} / [stays] You need {left} to win this game. Keep trying. / [wins] Thats it. {name} won the game.",
  "--- {name}'s turn --- / Current position: {from} / Dice roll: {roll} / New position: {to} / [wins] {name} wins!",
  "Current player: {name} / Rolled a {roll} / [jump] Oops, a {kind}! You are at position {b} / Your new position is {to} / [wins] You win!",
  "{name}'s turn. Rolled a {roll}. / [moves] position: {from} + {roll} = {land} / [jump] Wow! {name} found a {kind} at {a} and went to {b}. / [wins] Hooray! {name} reached the final square {size} and won!",
  "{name}, you rolled a {roll} and you are now on {to} / [wins] {name}, you win!",
  "PLAYER {n} TURN / Press r to roll / Your dice value is {roll} / Your position is {to} / [wins] PLAYER {n} WON",
  "Player {n}: / You threw a {roll} / [stays] You must roll exactly {left} to finish. / You're on {to} / [wins] Player {n} wins",
  "Enter r to roll the dice for {name} / Number on the dice: {roll} / {name} position is {to} / [wins] {name} wins",
  "It is your turn, {name} / You have rolled a: {roll} / [snake] oopsie!! You have been swallowed by a snake / [ladder] Hooray!! Up the ladder you go!! / You are on position: {to} / [wins] {name} wins",

  // A square that is told only later.
  "{name} is at position {from} and rolled: {roll} / [jump] Hit a {kind} @ {a} going from {a} -> {b} / [wins] ***** {name} wins!! *****",
  "{name} is on {from} / {name} rolled a {roll} / [wins] {name} wins",
  "[moves] {name} rolled a {roll} and moved from {from} to {land} / [jump] {name} found a {kind}! / [wins] {name} wins the game",
  "{name} rolled {roll} / [round] Player positions: {first} is at {at1}, {second} is at {at2} / [wins] {name} wins",

  // No rolls.
  "[moves] {name} moved from {from} to {to} / [wins] {name} wins the game",
  "{name}: {from} -> {to} / [wins] {name} wins",
  "player turn is:{name} current position is: {from} / [jump] jump done by: {kind} / player turn is:{name} new Position is: {to} / [wins] WINNER IS:{name}",
  "[snake] {name} Bitten by Snake at {a} / [ladder] {name} Got ladder present at {a} / [goes on] {name} is at position {to} / [wins] {name} Won the Game !!",
  "[plain] {name} moved to position {to} / [ladder] {name} climbed a ladder from {a} to {b} / [snake] {name} slid down from {a} to {b} / [stays] {name} cannot move / [wins] {name} wins",
];
