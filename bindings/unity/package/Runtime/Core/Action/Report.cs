namespace Bossforge
{
    /// <summary>Names one actor of a fight. That of a summoned monster goes stale some time after its death.</summary>
    public enum ActorId : uint
    {
        /// <summary>The first player. The others are 1, 2 and so on.</summary>
        Player,
    }

    /// <summary>Names one use of a move, or one transition, so that a signal from an earlier one is known.</summary>
    public enum Ticket : uint { }

    /// <summary>Names one projectile.</summary>
    public enum ShotId : uint { }

    /// <summary>Names one zone.</summary>
    public enum ZoneId : uint { }

    public unsafe partial struct Report
    {
        /// <summary>Where an actor is. It stays there until the next such report.</summary>
        public static Report OfPlace(ActorId actor, GroundPosition at, GroundAngle facing) =>
            new() { What = ReportKind.Place, Actor = actor, At = at, Facing = facing };

        /// <summary>Whether a monster can see its target. It holds until the next such report.</summary>
        public static Report OfSight(ActorId monster, bool sees) =>
            new() { What = ReportKind.Sight, Actor = monster, Sees = sees };

        /// <summary>A weapon touches a target. It does nothing outside an open strike, and counts once for each strike and target.</summary>
        public static Report OfContact(ActorId attacker, ActorId target) =>
            new() { What = ReportKind.Contact, Actor = attacker, Target = target };

        /// <summary>A projectile touches a target, or with none, a wall.</summary>
        public static Report OfShot(ShotId shot, ActorId? target) =>
            new() { What = ReportKind.Shot, Shot = shot, Target = target ?? default, HasTarget = target.HasValue };

        /// <summary>As a contact, on one of the target's limbs.</summary>
        public static Report OfLimbContact(ActorId attacker, ActorId target, string limb) =>
            new() { What = ReportKind.LimbContact, Actor = attacker, Target = target, Limb = Utf8.Keep(limb) };

        /// <summary>As a shot, on one of the target's limbs.</summary>
        public static Report OfLimbShot(ShotId shot, ActorId target, string limb) =>
            new() { What = ReportKind.LimbShot, Shot = shot, Target = target, Limb = Utf8.Keep(limb) };

        /// <summary>A monster has run head on into a wall. It counts once in a move, and does nothing outside one.</summary>
        public static Report OfCrash(ActorId monster) => new() { What = ReportKind.Crash, Actor = monster };

        /// <summary>An actor is in one of the pack's hazards.</summary>
        public static Report OfHazard(ActorId actor, string hazard) =>
            new() { What = ReportKind.Hazard, Actor = actor, Hazard = Utf8.Keep(hazard) };

        /// <summary>An animation event. A late, repeated or stale one does nothing. Strikes are counted from 0.</summary>
        public static Report OfSignal(ActorId actor, Ticket ticket, Signal signal, int strike = 0) =>
            new() { What = ReportKind.Signal, Actor = actor, Ticket = ticket, Signal = signal, Strike = strike };

        /// <summary>Damage that comes straight off HP, unless the target is invulnerable. Any fight takes it.</summary>
        public static Report OfDamage(ActorId target, int amount) =>
            new() { What = ReportKind.Damage, Target = target, Amount = amount };
    }
}
