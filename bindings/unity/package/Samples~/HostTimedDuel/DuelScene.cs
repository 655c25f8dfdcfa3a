using UnityEngine;

namespace Bossforge.Samples
{
    /// <summary>
    /// A duel in which the game keeps movement, collision and animation. Bossforge decides what each
    /// contact does: stamina, blocks, parries, poise and HP.
    /// </summary>
    public sealed class DuelScene : MonoBehaviour
    {
        [Tooltip("Loses the end of the soldier's first swing, to show that the fight goes on.")]
        public bool loseAnEvent;

        private ActionDriver driver;
        private Fighter player, soldier;

        public ActionFight Fight { get; private set; }

        private void OnEnable()
        {
            using Pack pack = Pack.BuiltIn("souls");
            Fight = ActionFight.Start(pack, "soldier", new Options { HostTimed = true });
            driver = new ActionDriver(Fight);
            player = new Fighter(ActorId.Player, driver, transform, new Vector3(-3, 0, 0));
            soldier = new Fighter(Fight.Actors()[1].Id, driver, transform, new Vector3(3, 0, 0)) { LosesAnEvent = loseAnEvent };
            driver.Report(Report.OfSight(soldier.Id, true));
        }

        private void OnDisable()
        {
            Fight.Dispose();
            Destroy(player.Body.gameObject);
            Destroy(soldier.Body.gameObject);
        }

        private void Update()
        {
            if (Time.deltaTime == 0 || Fight.View.Outcome != Outcome.None) return;
            Play(player, soldier);
            Play(soldier, player);
            driver.Advance(Time.deltaTime, ReadKeys());
            foreach (ActionEvent e in Fight.Events()) Show(e, e.Id == ActorId.Player ? player : soldier);
        }

        private void OnGUI()
        {
            GUILayout.Label("WASD moves. J strikes, K blocks, L parries, and Space rolls.");
            foreach (ActorView it in Fight.Actors()) GUILayout.Label($"{it.Actor}: {it.Hp.Now} HP, {it.Stamina.Now} stamina, {it.State}");
            if (Fight.View.Outcome != Outcome.None) GUILayout.Label(Fight.View.Outcome.ToString());
        }

        private void Play(Fighter fighter, Fighter other)
        {
            ActorView view = Fight.Actor(fighter.Id).Value;
            fighter.Move(view, other, Time.deltaTime);
            // Hit-stop and a held windup pause an animation.
            if (!view.IsFrozen && !view.Action.IsHeld) fighter.Animate(other, Time.deltaTime);
        }

        private Controls ReadKeys()
        {
            Controls controls = new Controls { Block = DuelKeys.Blocks }
                .Moving(GroundAngle.Of(DuelKeys.Across, DuelKeys.Ahead))
                .Aiming((soldier.Body.position - player.Body.position).ToAngle());
            if (DuelKeys.Strikes) controls = controls.Press(Buttons.Light);
            if (DuelKeys.Parries) controls = controls.Press(Buttons.Parry);
            if (DuelKeys.Rolls) controls = controls.Press(Buttons.Roll);
            return controls;
        }

        private void Show(in ActionEvent e, Fighter fighter)
        {
            switch (e.What)
            {
                case ActionHappening.Move:
                    fighter.Play(e.Move, e.Ticket);
                    break;
                // It comes however a move ends, so a flinch or a death stops the animation too.
                case ActionHappening.Finish:
                    fighter.Stop();
                    break;
                case ActionHappening.Drift:
                    Debug.Log($"{e.Actor}: {e.Signal} of {e.Action} is {e.Ticks} ticks from the pack's time.", this);
                    break;
                case ActionHappening.TimedOut:
                    Debug.LogWarning($"{e.Actor}: {e.Signal} of {e.Action} never came.", this);
                    break;
            }
        }
    }
}
