using System;
using System.Collections.Generic;
using UnityEngine;

namespace Bossforge.Samples
{
    /// <summary>
    /// A card game that keeps its own deck and energy, and sends each card as an effect. Bossforge has
    /// the enemies, their intents, the statuses and the damage.
    /// </summary>
    public sealed class CardFight : MonoBehaviour
    {
        private const int EnergyEachTurn = 3;

        private static readonly Card[] Hand =
        {
            new("Strike", 1, target => TurnInput.Attack(9, target)),
            new("Sweep", 2, _ => TurnInput.AttackAll(12)),
            new("Hex", 1, target => TurnInput.Debuff("vulnerable", 50, turns: 2, target)),
            new("Guard", 1, _ => TurnInput.Defend(8)),
        };

        [Tooltip("An enemy or an encounter of the built-in pack `match`.")]
        public string encounter = "goblin_pair";

        private readonly Queue<string> log = new();
        private int energy, target;

        public TurnFight Fight { get; private set; }

        private void OnEnable()
        {
            using Pack pack = Pack.BuiltIn("match");
            Fight = TurnFight.Start(pack, encounter, new Options { Hosted = true });
            (energy, target) = (EnergyEachTurn, 0);
        }

        private void OnDisable() => Fight?.Dispose();

        private void OnGUI()
        {
            TurnView view = Fight.View;
            GUILayout.Label($"Round {view.Round}. You: {view.Player.Hp} HP, {view.Player.Defense} defense, {energy} energy");
            if (view.Outcome == Outcome.None)
            {
                ShowEnemies();
                ShowHand();
            }
            else
            {
                GUILayout.Label(view.Outcome.ToString());
            }
            foreach (string line in log) GUILayout.Label(line);
        }

        private void ShowEnemies()
        {
            ReadOnlySpan<EnemyView> enemies = Fight.Enemies();
            target = Math.Min(target, enemies.Length - 1);
            for (int place = 0; place < enemies.Length; place++)
            {
                EnemyView enemy = enemies[place];
                string intent = enemy.Intent.Move.NameIn(Lang.En) ?? enemy.Intent.What.ToString();
                string text = $"{enemy.Actor.Label.NameIn(Lang.En)}: {enemy.Hp} HP. Next: {intent}, for {enemy.Intent.Damage.High}";
                if (GUILayout.Button(place == target ? $"> {text}" : text)) target = place;
            }
        }

        private void ShowHand()
        {
            foreach (Card card in Hand)
            {
                TurnInput input = card.Effect(target);
                if (card.Cost > energy || !Fight.Allows(input)) continue;
                // A preview is the real rules on a copy, so this is the damage that the card will deal.
                Fight.Preview(input, out ReadOnlySpan<EnemyPreview> previews);
                if (GUILayout.Button($"{card.Name}: {card.Cost} energy, {previews[target].Damage.Low} damage")) Play(input, energy - card.Cost);
            }
            if (GUILayout.Button("End the turn")) Play(TurnInput.Pass, EnergyEachTurn);
        }

        private void Play(TurnInput input, int energyLeft)
        {
            Fight.Step(input);
            energy = energyLeft;
            foreach (TurnEvent e in Fight.Events())
            {
                string line = e.What switch
                {
                    TurnHappening.Move => $"{e.Actor} uses {e.Move.NameIn(Lang.En)}",
                    TurnHappening.Damage => $"{e.Actor} takes {e.Amount}",
                    TurnHappening.Status => $"{e.Actor} gets {e.Status.NameIn(Lang.En)}",
                    TurnHappening.Death => $"{e.Actor} dies",
                    _ => null,
                };
                if (line != null) log.Enqueue(line);
            }
            while (log.Count > 8) log.Dequeue();
            // What there is to lay out has changed, so this pass cannot go on.
            GUIUtility.ExitGUI();
        }

        private sealed class Card
        {
            public Card(string name, int cost, Func<int, TurnInput> effect) => (Name, Cost, Effect) = (name, cost, effect);

            public string Name { get; }

            public int Cost { get; }

            public Func<int, TurnInput> Effect { get; }
        }
    }
}
