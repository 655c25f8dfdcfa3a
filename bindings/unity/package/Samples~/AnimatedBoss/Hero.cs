using UnityEngine;

namespace Bossforge.Samples
{
    /// <summary>The game's own player. All that it does with Bossforge is to call <c>ApplyDamage</c>.</summary>
    public sealed class Hero : MonoBehaviour
    {
        private const float Speed = 5f, Reach = 2.5f, Damage = 42.5f, SecondsBetweenBlows = 0.5f;

        public AnimatedBoss boss;
        public float hp = 100f;

        private float untilNextBlow;

        public void Hurt(float amount) => hp = Mathf.Max(0, hp - amount);

        private void Update()
        {
            if (hp <= 0) return;
            var way = new Vector3(HeroKeys.Across, 0, HeroKeys.Ahead);
            transform.position += way.normalized * (Speed * Time.deltaTime);

            untilNextBlow -= Time.deltaTime;
            if (!HeroKeys.Strikes || untilNextBlow > 0) return;
            untilNextBlow = SecondsBetweenBlows;
            if (Vector3.Distance(transform.position, boss.transform.position) <= Reach) boss.ApplyDamage(Damage);
        }

        private void OnGUI()
        {
            GUILayout.Label("WASD moves. Space strikes.");
            GUILayout.Label($"You: {hp:0} HP");
            GUILayout.Label($"Golem: {boss.Hp:0.0} HP, phase {boss.CurrentPhaseIndex + 1}{(boss.IsEnraged ? ", enraged" : "")}");
        }
    }
}
