using System;
using UnityEngine;
using UnityEngine.Events;

namespace Bossforge
{
    /// <summary>What both boss components have: HP, phases and their events, on the game's scaled time.</summary>
    /// <remarks>
    /// An Animation Event calls each method of its name on the object, private ones too. So no method
    /// here has a name that a clip might send to another script: see <see cref="BossCalls"/>.
    /// </remarks>
    public abstract class BossBehaviour : MonoBehaviour
    {
        /// <summary>The transition into this phase has begun.</summary>
        [Tooltip("The transition into this phase has begun. The boss takes no damage until CompletePhaseTransition.")]
        public UnityEvent<int> onTransition = new();

        /// <summary>The transition into this phase has completed.</summary>
        [Tooltip("The transition into this phase has completed.")]
        public UnityEvent<int> onPhase = new();

        /// <summary>The phase's enrage timer has run out.</summary>
        [Tooltip("The phase's enrage timer has run out.")]
        public UnityEvent onEnrage = new();

        /// <summary>The boss has died.</summary>
        [Tooltip("The boss has died.")]
        public UnityEvent onDeath = new();

        /// <summary>Its HP or its max HP has changed, or it has begun. This is its HP.</summary>
        [Tooltip("Its HP or its max HP has changed, or it has begun. This is its HP.")]
        public UnityEvent<float> onHpChanged = new();

        private PhaseDriver driver;
        private float toldHp, toldMaxHp;
        private bool hasFailed;

        // Unity carries a private field through a reload of scripts, and never stores it in a scene.
        private byte[] beforeReload;

        /// <summary>The current phase, from 0. It is the new one from the start of its transition.</summary>
        public int CurrentPhaseIndex => Driver.View.Phase;

        /// <summary>Whether the current phase's enrage timer has run out.</summary>
        public bool IsEnraged => Driver.View.IsEnraged;

        /// <summary>Whether a transition is under way.</summary>
        public bool InTransition => Driver.View.InTransition;

        /// <summary>Whether the boss has died.</summary>
        public bool IsDead => Driver.View.IsDead;

        /// <summary>Its HP.</summary>
        public float Hp => Driver.Hp;

        /// <summary>Its max HP.</summary>
        public float MaxHp => Driver.MaxHp;

        /// <summary>It is made when it is first needed, so another script's Awake can use the boss.</summary>
        private protected PhaseDriver Driver => driver ?? BeginDriver(beforeReload is { Length: > 0 } ? beforeReload : null);

        /// <summary><see cref="BossCalls.ApplyDamage"/>, for a UnityEvent or a message.</summary>
        public void DamageBoss(float damage)
        {
            Driver.ApplyDamage(damage);
            RaiseHpChanged();
        }

        /// <summary><see cref="BossCalls.Heal"/>, for a UnityEvent or a message.</summary>
        public void HealBoss(float amount)
        {
            Driver.Heal(amount);
            RaiseHpChanged();
        }

        /// <summary>Ends the transition that is under way. Call it from an Animation Event or a coroutine.</summary>
        public void CompletePhaseTransition() => Driver.CompleteTransition();

        /// <summary><see cref="BossCalls.Restart"/>, for a UnityEvent or a message.</summary>
        public void RestartBoss()
        {
            BeginDriver(null);
            RaiseHpChanged();
        }

        /// <summary>The boss as it stands, for your game's save.</summary>
        public byte[] Save() => Driver.Save();

        /// <summary>Goes on from a save. One that is damaged throws, and changes nothing.</summary>
        public virtual void Load(byte[] save)
        {
            BeginDriver(save ?? throw new ArgumentNullException(nameof(save)));
            RaiseHpChanged();
        }

        /// <summary>A driver for the boss as it begins, or as a save has it.</summary>
        private protected abstract PhaseDriver OpenDriver(byte[] save);

        /// <summary>Tells of a mistake in the Inspector once, and not on every frame.</summary>
        protected virtual void Start()
        {
            try
            {
                _ = Driver;
            }
            catch
            {
                (enabled, hasFailed) = (false, true);
                throw;
            }
        }

        /// <summary>Lets scaled time pass.</summary>
        protected virtual void Update()
        {
            Driver.Advance(Time.deltaTime);
            RaiseHpChanged();
        }

        /// <summary>Leaves nothing behind, since the Editor may use the same object when Play next begins.</summary>
        protected virtual void OnDestroy() => DisposeDriver();

        private void RaiseHpChanged()
        {
            // A listener may have destroyed the boss.
            if (driver == null || (toldHp, toldMaxHp) == (Hp, MaxHp)) return;
            (toldHp, toldMaxHp) = (Hp, MaxHp);
            onHpChanged.Invoke(toldHp);
        }

        private PhaseDriver BeginDriver(byte[] save)
        {
            if (this == null) throw new MissingReferenceException("The boss has been destroyed.");
            PhaseDriver opened = OpenDriver(save);
            DisposeDriver();
            if (hasFailed) (enabled, hasFailed) = (true, false);
            opened.Transition += phase => onTransition.Invoke(phase);
            opened.Phase += phase => onPhase.Invoke(phase);
            opened.Enrage += () => onEnrage.Invoke();
            opened.Death += () => onDeath.Invoke();
            opened.TransitionTimedOut += phase => Debug.LogWarning(
                $"{name}: nothing completed the transition into phase {phase}, so its timeout ended it.", this);
#if UNITY_EDITOR
            if (Application.isPlaying) UnityEditor.AssemblyReloadEvents.beforeAssemblyReload += KeepThroughReload;
#endif
            return driver = opened;
        }

        private void DisposeDriver()
        {
#if UNITY_EDITOR
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload -= KeepThroughReload;
#endif
            driver?.Dispose();
            (driver, beforeReload, toldMaxHp) = (null, null, 0);
        }

#if UNITY_EDITOR
        private void KeepThroughReload() => beforeReload = driver.Save();
#endif
    }
}
