using System;
using UnityEngine;
using UnityEngine.Events;

namespace Bossforge
{
    /// <summary>
    /// A boss from a bundle. It chooses its moves, plays each cue as the Animator's state of that name,
    /// and takes the clips' Animation Events as signals: <see cref="ReachSafePoint"/>,
    /// <see cref="FinishMove"/> and <see cref="FinishTransition"/>. The Animator may be on a child.
    /// </summary>
    [AddComponentMenu("Bossforge/Animated Boss")]
    public class AnimatedBoss : BossBehaviour
    {
        /// <summary>The bundle. A change takes effect on <see cref="BossCalls.Restart"/>.</summary>
        [Tooltip("A .bossforge file, from `bossforge bundle`.")]
        public BundleAsset bundle;

        /// <summary>Its id in the bundle. If it is empty, the first enemy.</summary>
        [Tooltip("Its id in the bundle. If it is empty, the first enemy.")]
        public string enemy = "";

        /// <summary>Whom it fights. With none, call <see cref="SetTarget"/>.</summary>
        [Tooltip("Whom it fights. Moves read its distance and its angle.")]
        public Transform target;

        /// <summary>The seed of its dice. With 0, each fight has another.</summary>
        [Tooltip("With 0, each fight has other dice.")]
        public long seed;

        /// <summary>Whether it begins new moves. Turn it off while the boss sleeps or is stunned.</summary>
        [Tooltip("Turn it off while the boss sleeps or is stunned.")]
        public bool choosesMoves = true;

        /// <summary>The Animator's layer that has the cues' states.</summary>
        [Min(0), Tooltip("The Animator's layer that has the cues' states.")]
        public int layer;

        /// <summary>How long one cue takes to fade into the next.</summary>
        [Min(0f)]
        public float fadeSeconds = 0.1f;

        /// <summary>The state to play when it dies, if any.</summary>
        [Tooltip("The state to play when it dies, if any.")]
        public string deathCue = "";

        /// <summary>The boss has begun the move with this id.</summary>
        [Tooltip("The boss has begun the move with this id.")]
        public UnityEvent<string> onMove = new();

        /// <summary>A transition has ended the move with this id early.</summary>
        [Tooltip("A transition has ended the move with this id early.")]
        public UnityEvent<string> onMoveCut = new();

        private Animator animator;
        private CuePlayer cues;

        /// <summary>The boss itself, for its current move, and to tell of the player's HP, its allies or news.</summary>
        public Boss Boss => Moves.Boss;

        private Animator Animator => animator != null ? animator : animator = FindBossAnimator();

        private bool IsActing => Boss.CurrentMove != null || InTransition;

        private BossDriver Moves => (BossDriver)Driver;

        /// <summary>Reports the target by hand, as a 2D game does: how far, and how many degrees off straight ahead.</summary>
        public void SetTarget(float metres, float degrees) => Moves.SetTarget(metres, degrees);

        /// <summary>An Animation Event: the move has done its work, and a transition may cut it from here on.</summary>
        public void ReachSafePoint(AnimationEvent from)
        {
            if (IsCurrent(from)) Moves.ReachSafePoint();
        }

        /// <summary>An Animation Event: the move has ended. From code, give it null.</summary>
        public void FinishMove(AnimationEvent from)
        {
            if (IsCurrent(from)) Moves.FinishMove();
        }

        /// <summary>An Animation Event: the transition has ended.</summary>
        public void FinishTransition(AnimationEvent from)
        {
            if (IsCurrent(from)) CompletePhaseTransition();
        }

        /// <summary>
        /// Whether an Animation Event is from the clip that was last cued, and its move still stands. A clip
        /// goes on sending events as it fades out, and after a stun, a cut or a death that has no cue. So ask
        /// this in those of your own that deal damage.
        /// </summary>
        public bool IsCurrent(AnimationEvent from) =>
            from == null || !from.isFiredByAnimator || cues.IsCurrent(from, Animator, layer, IsActing);

        /// <summary>Drops the move and its follow-up, as when the boss is stunned.</summary>
        public void CancelMove()
        {
            if (Boss.CurrentMove != null) DropCurrentClip();
            Moves.CancelMove();
        }

        /// <summary>Goes on from a save. The clip of a move or a transition that was under way plays from its start.</summary>
        public override void Load(byte[] save)
        {
            base.Load(save);
            DropCurrentClip();
            FadeToCue(IsDead ? deathCue : Moves.CurrentCue);
        }

        /// <inheritdoc/>
        protected override void Update()
        {
            if (target != null)
            {
                Vector3 way = target.position - transform.position;
                SetTarget(way.magnitude, Vector3.Angle(transform.forward, Vector3.ProjectOnPlane(way, transform.up)));
            }
            cues.Follow(Animator, layer, IsActing);
            Moves.ChoosesMoves = choosesMoves;
            base.Update();
        }

        private protected override PhaseDriver OpenDriver(byte[] save)
        {
            _ = Animator;
            BossDriver driver = save == null ? FromBundle() : BossDriver.Load(save);
            if (save == null && cues.HasCued) DropCurrentClip();
            driver.MoveCut += _ => DropCurrentClip();
            driver.MoveTimedOut += _ => DropCurrentClip();
            driver.Death += DropCurrentClip;
            driver.Cue += FadeToCue;
            driver.Move += move => onMove.Invoke(move.Id);
            driver.MoveCut += move => onMoveCut.Invoke(move.Id);
            driver.MoveTimedOut += move => Debug.LogWarning(
                $"{name}: a timeout ended the move \"{move.Id}\". " +
                (move.Cue == null ? "It has no cue, so no clip sent FinishMove." : $"Does the clip of \"{move.Cue}\" send FinishMove?"), this);
            driver.Death += () => FadeToCue(deathCue);
            return driver;
        }

        private BossDriver FromBundle()
        {
            if (bundle == null) throw new InvalidOperationException($"{name}: its Animated Boss has no bundle.");
            string id = string.IsNullOrEmpty(enemy) && bundle.Pack.Enemies() is { Length: > 0 } all ? all[0].Id : enemy;
            long dice = seed != 0 ? seed : BitConverter.ToInt64(Guid.NewGuid().ToByteArray(), 0);
            return BossDriver.Start(bundle.Pack, id, new Options { Seed = unchecked((ulong)dice) });
        }

        private Animator FindBossAnimator()
        {
            Animator found = GetComponentInChildren<Animator>(true);
            if (found == null) throw new InvalidOperationException($"{name}: its Animated Boss has no Animator, on itself or on a child.");
            if (found.gameObject != gameObject) found.gameObject.AddComponent<BossEventRelay>().Boss = this;
            return found;
        }

        private void FadeToCue(string cue)
        {
            if (!string.IsNullOrEmpty(cue) && !cues.Play(Animator, layer, cue, fadeSeconds))
            {
                Debug.LogWarning($"{name}: layer {layer} of its Animator has no state for the cue \"{cue}\".", this);
            }
        }

        private void DropCurrentClip() => cues.Drop(Animator, layer);

        /// <summary>The Editor may use the same object when Play next begins, with the clock at 0.</summary>
        protected override void OnDestroy()
        {
            (cues, animator) = (default, null);
            base.OnDestroy();
        }
    }
}
