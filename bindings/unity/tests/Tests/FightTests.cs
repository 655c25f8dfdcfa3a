using System;
using System.Collections.Generic;
using System.Linq;
using static Bossforge.Tests.Check;

namespace Bossforge.Tests
{
    /// <summary>Each level of hosting, through the typed views and events.</summary>
    public static class FightTests
    {
        private const string Troll = @"
            format = 1
            rules = 'turn'
            extends = 'match'
            player.hp = 50
            [enemy.'트롤']
            name = { en = 'Troll', ko = '동굴 트롤' }
            hp = 200
            move.spit = { do = [{ attack = 6, hits = 2 }, { debuff = 'poison', amount = 3 }] }";

        public static void ACardIsReadPlayedAndDiscarded()
        {
            using Pack pack = Pack.FromToml(@"
                format = 1
                rules = 'turn'
                card.cut = { copies = 7, cost = 2, do = [{ attack = 7 }, { discard = 1 }] }
                enemy.rat = { hp = 30, attack = 1 }");
            using TurnFight fight = TurnFight.Start(pack, "rat", new Options());
            CardView card = fight.Hand()[0];
            Equal(("cut", 2, true, 7), (card.Card.Id, card.Cost, card.IsPlayable, fight.CardParts(0)[0].Amount));
            fight.Step(TurnInput.Card(0));
            fight.Step(TurnInput.Choose(0));
            Equal((23, 3, false), (fight.Enemies()[0].Hp, fight.Hand().Length, fight.Hand()[0].IsPlayable));
            Equal((2, 2, 0), (fight.DrawPile().Length, fight.DiscardPile().Length, fight.ExhaustPile().Length));
        }

        public static void AHostedTurnShowsItsIntentAndThenDealsIt()
        {
            using Pack pack = Pack.FromToml(Troll), weaker = pack.With("enemy.트롤.hp=180");
            using TurnFight fight = TurnFight.Start(weaker, "트롤", new Options { Hosted = true });
            EnemyView troll = fight.Enemies()[0];
            Equal(("트롤#1", "동굴 트롤", 180), (troll.Actor.ToString(), troll.Actor.Label.NameIn(Lang.Ko), troll.MaxHp));
            Equal((IntentKind.Move, "spit", 12), (troll.Intent.What, troll.Intent.Move.Id, troll.Intent.Damage.High));
            Lines("Attack 6 2 , Status 3 0 poison", fight.IntentParts(0).ToArray().Select(it => $"{it.What} {it.Amount} {it.Hits} {it.Status}"));

            fight.Step(TurnInput.Debuff("vulnerable", 50, turns: 2));
            fight.Step(TurnInput.Defend(5));
            Equal(("vulnerable", 2), (fight.EnemyStatuses(0)[0].Status.Id, fight.EnemyStatuses(0)[0].Turns));
            fight.Preview(TurnInput.Attack(10), out ReadOnlySpan<EnemyPreview> enemies);
            Equal((15, 165, Likelihood.No), (enemies[0].Damage.Low, enemies[0].Hp.High, enemies[0].Dies));

            fight.Step(TurnInput.Pass);
            IEnumerable<TurnEvent> hits = fight.Events().ToList().Where(e => e.What == TurnHappening.Damage && e.Source.Actor == troll.Actor);
            Lines("player 6 5 49, player 6 0 43", hits.Select(e => $"{e.Actor} {e.Amount} {e.Blocked} {e.Hp}"));
            Equal(true, fight.EnemyStatuses(0)[0].Status.IsPercentage);
            Lines("True 6 100, True 6 100", hits.Select(e => $"{e.HasWorking} {e.Working.Base} {e.Working.TakenPercent}"));
            Equal("poison", fight.PlayerStatuses()[0].Status.Id);
        }

        public static void ARunIsPlayedOnTheBoardToItsEnd()
        {
            using TurnFight fight = Start(TurnFight.StartRun, "match", "journey", new Options { Difficulty = "normal" });
            Equal(false, fight.Allows(new[] { new Cell(0, 0), new Cell(2, 2), new Cell(4, 4) }));
            Equal(fight.Board().Length, fight.Board().ToArray().Select(it => (it.Cell.Column, it.Cell.Row)).Distinct().Count());
            int bought = 0;
            while (fight.Run is { Step: not RunStep.Over } run)
            {
                if (run.Step == RunStep.Fight)
                {
                    int value = fight.PathValue(fight.Hint());
                    fight.Step(fight.Hint(), 0);
                    Equal(value, fight.Events().ToList().Single(e => e.What == TurnHappening.Path).Value);
                    continue;
                }
                string upgrade = fight.Offers().ToArray().FirstOrDefault(it => it.Cost <= run.Coins).Upgrade.Id;
                fight.Buy(upgrade);
                bought += upgrade == null ? 0 : 1;
            }
            That(bought > 0, "nothing was bought");
            Equal(bought, fight.Upgrades().ToArray().Sum(it => it.Copies));
            Equal(fight.View.Outcome, fight.Run.Value.Outcome);
        }

        public static void ARunInRealTimeGoesOnByPicks()
        {
            using ActionFight fight = Start(ActionFight.StartRun, "souls", "pilgrimage", new Options { Hosted = true });
            Report[] contact = { Report.OfContact(ActorId.Player, fight.Actors()[1].Id) };
            while (fight.Run.Value.Step == RunStep.Fight) fight.Step(new Controls().Press(Buttons.Light), contact);

            Equal((Prompt.Reward, RunNewsKind.Coins), (fight.Run.Value.Prompt, fight.News()[0].What));
            string part = fight.Choices()[0].About.Id;
            fight.Pick(0);
            That(fight.Owned().ToArray().Any(it => it.Thing.Id == part && it.IsWorn), "the part is not worn");
            Equal((OptionKind.Go, 1), (fight.Choices()[0].Kind, fight.Map().ToArray().Count(it => it.IsVisited)));
        }

        public static void AnEngineTimedSwingHitsOnceForSevenColliders()
        {
            using ActionFight fight = Start(ActionFight.Start, "souls", "warden", new Options { Hosted = true });
            ActorId warden = fight.Actors()[1].Id;
            Report[] contacts = Enumerable.Repeat(Report.OfContact(ActorId.Player, warden), 7).ToArray();
            for (int tick = 0; tick < 40; tick++) fight.Step(new Controls().Press(tick == 0 ? Buttons.Light : Buttons.None), contacts);

            ActionEvent hit = fight.Events().ToList().Single(e => e.What == ActionHappening.Damage);
            Gauge hp = fight.Actor(warden).Value.Hp;
            Equal((warden, Cause.Hit, true, hp.Max - hp.Now), (hit.Id, hit.Cause, hit.Source.Actor.IsPlayer, hit.Amount));
            Equal((true, hit.Amount, 1_000_000u), (hit.HasWorking, hit.Working.Defended, hit.Working.Guard.Millionths));
            Equal(null, fight.Actor((ActorId)999));
        }

        public static void APartnersSwingLandsOnTheLimbThatTheHostNames()
        {
            using ActionFight fight = Start(ActionFight.Start, "souls", "colossus", new Options { Hosted = true, Players = 2 });
            (ActorId partner, ActorId colossus) = (fight.Players()[1].Id, fight.Actors()[2].Id);
            Report[] contact = { Report.OfLimbContact(partner, colossus, "tail") };
            for (int tick = 0; tick < 40; tick++) fight.StepAll(new[] { new Controls(), new Controls().Press(tick == 0 ? Buttons.Light : Buttons.None) }, contact);

            ActionEvent hit = fight.Events().ToList().Single(e => e.What == ActionHappening.Damage);
            Gauge tail = fight.Limbs(colossus).ToArray().Single(it => it.Limb.Id == "tail").Hp;
            Equal(("player#2", "tail", tail.Max - tail.Now), (hit.Source.Actor.ToString(), hit.Limb.Id, hit.Amount));
            while (fight.Zones().IsEmpty) fight.Step(new Controls());
            Equal(colossus, fight.Zones()[0].Owner);
        }

        public static void GearChangesWhatThePlayersViewShows()
        {
            using ActionFight fight = Start(ActionFight.Start, "souls", "soldier", new Options { Weapon = "dagger" });
            GearView[] worn = fight.Inventory().ToArray().Where(it => it.IsWorn).ToArray();
            Equal("dagger", worn.Single(it => it.Kind == GearKind.Weapon).Label.Id);
            string shield = worn.Single(it => it.Kind == GearKind.Shield).Label.Id;
            uint load = fight.View.Player.Load.Millionths;
            fight.Unequip(shield);
            That(fight.View.Player.Load.Millionths < load, "the shield weighs nothing");
            fight.Equip(shield);
            fight.SetTwoHanded(true);
            Equal((load, true), (fight.View.Player.Load.Millionths, fight.View.Player.IsTwoHanded));
        }

        public static void AFightCanBeginWithTheWeaponInBothHands()
        {
            using ActionFight fight = Start(ActionFight.Start, "souls", "soldier", new Options { TwoHanded = true });
            Equal(true, fight.View.Player.IsTwoHanded);
        }

        public static void AGateAtZeroIsASecondLife()
        {
            var second = new Phase { Gate = true, Heal = Percent.Of(50), Duration = 3 };
            using var boss = new PhaseController(200, new Phases(default, second));
            Equal(200, boss.Damage(999));
            boss.Advance(3);
            Equal((100, 500_000u, false), (boss.View.Hp, boss.View.HpRatio.Millionths, boss.View.IsDead));
            Lines("Transition 1, Phase 1", boss.Events().ToList().Select(e => $"{e.What} {e.Phase}"));
        }

        public static void ALabelOutlastsItsPackAndAStaleTicketDoesNothing()
        {
            ChosenMove move;
            using (Pack pack = Pack.FromToml("format = 1\nrules = 'boss'\nenemy.a = { hp = 9, move.jab.cue = 'Jab' }"))
            using (Boss boss = Boss.Start(pack, "a"))
            {
                move = boss.NextMove().Value;
                Equal(true, boss.FinishMove(move.Ticket));
                Equal(move.Label, boss.NextMove()?.Label);
                Equal(false, boss.FinishMove(move.Ticket));
            }
            Equal(("jab", "Jab", null), (move.Label.Id, move.Label.Cue, move.Label.Icon));
        }
    }
}
