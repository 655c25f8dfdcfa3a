namespace Bossforge
{
    /// <summary>
    /// The calls whose names a boss's own clips may send as Animation Events, meant for the player. No
    /// event reaches an extension method.
    /// </summary>
    public static class BossCalls
    {
        /// <summary>Takes HP away. Fractions carry over. It does nothing in a transition.</summary>
        public static void ApplyDamage(this BossBehaviour boss, float damage) => boss.DamageBoss(damage);

        /// <summary>Restores HP, up to max HP. It undoes no phase.</summary>
        public static void Heal(this BossBehaviour boss, float amount) => boss.HealBoss(amount);

        /// <summary>Starts the boss afresh, from what the Inspector now has.</summary>
        public static void Restart(this BossBehaviour boss) => boss.RestartBoss();
    }
}
