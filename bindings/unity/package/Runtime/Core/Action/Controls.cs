namespace Bossforge
{
    public partial struct Controls
    {
        /// <summary>The buttons that are held, and not pressed once.</summary>
        private const Buttons Holds = Buttons.Block | Buttons.Sprint;

        /// <summary>The same, moving one way, or with none standing.</summary>
        public readonly Controls Moving(GroundAngle? heading, Gait gait = Gait.Run)
        {
            Controls next = this;
            (next.Heading, next.HasHeading, next.Gait) = (heading ?? default, heading.HasValue, gait);
            return next;
        }

        /// <summary>The same, facing one way while no target is locked.</summary>
        public readonly Controls Aiming(GroundAngle? aim)
        {
            Controls next = this;
            (next.Aim, next.HasAim) = (aim ?? default, aim.HasValue);
            return next;
        }

        /// <summary>The same, with buttons pressed.</summary>
        public readonly Controls Press(Buttons buttons)
        {
            Controls next = this;
            next.Presses |= buttons;
            return next;
        }

        /// <summary>The same, with only what is held. It is what goes on after a tick.</summary>
        public readonly Controls Held()
        {
            Controls next = this;
            next.Presses &= Holds;
            return next;
        }

        /// <summary>The same, with any presses of earlier controls that no tick has taken.</summary>
        public readonly Controls After(Controls earlier)
        {
            Controls next = Press(earlier.Presses & ~Holds);
            if ((earlier.Presses & Buttons.Item) != 0) next.Item = earlier.Item;
            return next;
        }
    }
}
