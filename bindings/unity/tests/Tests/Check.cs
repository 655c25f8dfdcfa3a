using System;
using System.Collections.Generic;
using StandIns;

namespace Bossforge.Tests
{
    /// <summary>What the tests share.</summary>
    internal static class Check
    {
        /// <summary>From 500 frames a second down to a stall of a fifth of a second.</summary>
        private static readonly float[] UnevenSeconds = { 0.016f, 0.009f, 0.021f, 0.002f, 0.033f, 0.007f, 0.2f, 0.024f, 0.013f, 0.05f, 0.017f };

        internal static void Equal<T>(T wanted, T found) =>
            That(EqualityComparer<T>.Default.Equals(wanted, found), $"wanted {wanted}, but found {found}");

        internal static void Lines(string wanted, IEnumerable<string> found) => Equal(wanted, string.Join(", ", found));

        internal static void Has(string words, string text) => That(text.Contains(words), $"\"{text}\" does not have \"{words}\"");

        internal static void That(bool holds, string otherwise)
        {
            if (!holds) throw new InvalidOperationException(otherwise);
        }

        internal static T Throws<T>(string words, Action call) where T : Exception
        {
            try
            {
                call();
            }
            catch (T error) when (error.GetType() == typeof(T))
            {
                Has(words, error.Message);
                return error;
            }
            throw new InvalidOperationException($"there was no {typeof(T).Name}");
        }

        internal static float Uneven(int frame) => UnevenSeconds[frame % UnevenSeconds.Length];

        /// <summary>Plays uneven frames until something holds, which must be within 20,000 of them.</summary>
        internal static void PlayUntil(Func<bool> isOver, Action<int> beforeEach = null)
        {
            for (int frame = 0; frame == 0 || !isOver(); frame++)
            {
                That(frame < 20_000, "it never ended");
                beforeEach?.Invoke(frame);
                Scene.Frame(Uneven(frame));
            }
        }

        /// <summary>Writes down what a boss raises, from now on.</summary>
        internal static List<string> Listen(BossBehaviour boss)
        {
            var heard = new List<string>();
            boss.onTransition.AddListener(phase => heard.Add($"transition {phase}"));
            boss.onPhase.AddListener(phase => heard.Add($"phase {phase}"));
            boss.onEnrage.AddListener(() => heard.Add("enrage"));
            boss.onDeath.AddListener(() => heard.Add("death"));
            return heard;
        }

        internal static T Start<T>(Func<Pack, string, Options, T> start, string pack, string id, Options options = null)
        {
            using Pack opened = Pack.BuiltIn(pack);
            return start(opened, id, options);
        }

        internal static List<T> ToList<T>(this Events<T> events) where T : unmanaged
        {
            var list = new List<T>();
            foreach (T e in events) list.Add(e);
            return list;
        }
    }
}
