using System;
using System.Collections.Generic;
using System.Linq;
using Bossforge.Samples;
using StandIns;
using UnityEngine;
using static Bossforge.Tests.Check;

namespace Bossforge.Tests
{
    /// <summary>Each sample is played to its end by its keys and buttons, on uneven frames.</summary>
    public static class SampleTests
    {
        public static void TheGolemGoesThroughThreePhasesThoughAnAnimationEventIsLost()
        {
            foreach (string lost in new[] { null, "FinishMove", "FinishTransition" })
            {
                Scene.Clear();
                Scene.Import(new BundleImporter(), "package/Samples~/AnimatedBoss/golem.bossforge");
                GolemSetup.AddToScene();
                (AnimatedBoss boss, Hero hero) = (Scene.Find<AnimatedBoss>(), Scene.Find<Hero>());
                (boss.seed, Scene.EventToLose) = (1, lost);
                List<string> heard = Listen(boss);
                Scene.Keys.Add(KeyCode.Space);
                PlayUntil(() => boss.IsDead);

                Lines("transition 1, phase 1, transition 2, phase 2, death", heard);
                Equal(null, Scene.EventToLose);
                Equal(lost != null ? 1 : 0, Scene.Warnings.Count);
                Equal(("Walk", "Die"), (Scene.Played.First(), Scene.Played.Last()));
                Equal("Quake", Scene.Played[Scene.Played.LastIndexOf("Roar") + 1]);
                That(hero.hp is > 0 and < 100, $"the hero has {hero.hp} HP");
                Lines("", Scene.Errors);
            }
        }

        public static void TheDuelIsFoughtToItsEndThoughAnAnimationEventIsLost()
        {
            foreach (bool losesAnEvent in new[] { false, true })
            {
                Scene.Clear();
                var duel = new GameObject("Duel").AddComponent<DuelScene>();
                duel.loseAnEvent = losesAnEvent;
                Scene.Frame(0);
                PlayUntil(() => duel.Fight.View.Outcome != Outcome.None, frame =>
                {
                    // It lets the soldier come, blocks for ten seconds, and then strikes back.
                    Scene.Keys.Clear();
                    if (duel.Fight.View.Tick < 600) Scene.Keys.Add(KeyCode.K);
                    else if (frame % 2 == 0) Scene.Keys.Add(KeyCode.J);
                });

                That(duel.Fight.View.Outcome is Outcome.Win or Outcome.Loss, "it timed out");
                That(duel.Fight.Actors().ToArray().All(it => it.Hp.Now < it.Hp.Max), "one of them was never hurt");
                Equal(losesAnEvent ? 1 : 0, Scene.Warnings.Count);
                if (losesAnEvent) Has("soldier#1: Finish of", Scene.Warnings[0]);
            }
        }

        public static void TheCardsDealWhatTheyShowAndWinTheFight()
        {
            var cards = new GameObject("Cards").AddComponent<CardFight>();
            Scene.Frame(0, click: "Hex");
            Scene.Frame(0);
            That(Scene.Screen.Contains("Sweep: 2 energy, 18 damage"), string.Join("\n", Scene.Screen));
            int hp = cards.Fight.Enemies()[0].Hp;
            Scene.Frame(0, click: "Sweep");
            Equal(hp - 18, cards.Fight.Enemies()[0].Hp);

            string[] turn = { "Sweep", "Strike", "End the turn" };
            PlayUntil(() => cards.Fight.View.Outcome != Outcome.None, _ => Array.ForEach(turn, button => Scene.Frame(0, button)));
            That(Scene.Screen.Contains("Win"), string.Join("\n", Scene.Screen));
        }
    }
}
