using UnityEngine;

namespace Bossforge.Samples
{
    /// <summary>The game's side of the boss: it walks, and its clips' strikes hurt the player.</summary>
    [RequireComponent(typeof(AnimatedBoss))]
    public sealed class Golem : MonoBehaviour
    {
        private const float Speed = 2f, Damage = 10f;

        public Hero hero;

        private AnimatedBoss boss;

        /// <summary>An Animation Event, whose float is the reach in metres.</summary>
        public void Strike(AnimationEvent from)
        {
            float distance = Vector3.Distance(transform.position, hero.transform.position);
            if (boss.IsCurrent(from) && distance <= from.floatParameter) hero.Hurt(Damage);
        }

        private void Awake() => boss = GetComponent<AnimatedBoss>();

        private void Update()
        {
            boss.choosesMoves = hero.hp > 0;
            if (boss.Boss.CurrentMove?.Label.Id != "walk") return;
            transform.LookAt(hero.transform);
            transform.position = Vector3.MoveTowards(transform.position, hero.transform.position, Speed * Time.deltaTime);
        }
    }
}
