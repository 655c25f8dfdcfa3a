using UnityEngine;

namespace Bossforge
{
    /// <summary>
    /// Passes Animation Events on to an <see cref="AnimatedBoss"/> whose Animator is on a child, since they
    /// reach only the Animator's own object. The boss adds it as it starts.
    /// </summary>
    [AddComponentMenu("")]
    public sealed class BossEventRelay : MonoBehaviour
    {
        private AnimatedBoss boss;

        internal AnimatedBoss Boss
        {
            set => boss = value;
        }

        /// <summary>See <see cref="AnimatedBoss.ReachSafePoint"/>.</summary>
        public void ReachSafePoint(AnimationEvent from) => Listener?.ReachSafePoint(from);

        /// <summary>See <see cref="AnimatedBoss.FinishMove"/>.</summary>
        public void FinishMove(AnimationEvent from) => Listener?.FinishMove(from);

        /// <summary>See <see cref="AnimatedBoss.FinishTransition"/>.</summary>
        public void FinishTransition(AnimationEvent from) => Listener?.FinishTransition(from);

        /// <summary>One that has been destroyed is not null to <c>?.</c> itself.</summary>
        private AnimatedBoss Listener => boss != null ? boss : null;
    }
}
