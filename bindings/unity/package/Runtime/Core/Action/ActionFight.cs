using System;

namespace Bossforge
{
    /// <summary>
    /// A fight in real time, at 60 ticks a second. Step it once for each tick, or let an
    /// <see cref="ActionDriver"/> do so for each frame. Its lengths are millimetres, and its times ticks.
    /// </summary>
    public sealed unsafe class ActionFight : RunFight
    {
        private static readonly Fill TakeEvents =
            (game, _, to, room, count) => Native.bf_action_events(game, (ActionEvent*)to, room, count);

        private readonly ListReader<ActorView> actors =
            new(8, (game, _, to, room, count) => Native.bf_action_actors(game, (ActorView*)to, room, count));
        private readonly ListReader<ActionStatusView> statuses =
            new(16, (game, id, to, room, count) => Native.bf_action_statuses(game, (ActorId)id, (ActionStatusView*)to, room, count));
        private readonly ListReader<GearView> inventory =
            new(32, (game, id, to, room, count) => Native.bf_action_inventory_of(game, (ActorId)id, (GearView*)to, room, count));
        private readonly ListReader<ShotView> shots =
            new(32, (game, _, to, room, count) => Native.bf_action_shots(game, (ShotView*)to, room, count));
        private readonly ListReader<DropView> drops =
            new(32, (game, _, to, room, count) => Native.bf_action_drops(game, (DropView*)to, room, count));
        private readonly ListReader<ZoneView> zones =
            new(32, (game, _, to, room, count) => Native.bf_action_zones(game, (ZoneView*)to, room, count));
        private readonly ListReader<LimbView> limbs =
            new(8, (game, id, to, room, count) => Native.bf_action_limbs(game, (ActorId)id, (LimbView*)to, room, count));
        private readonly ListReader<ActionPlayerView> players =
            new(8, (game, _, to, room, count) => Native.bf_action_players(game, (ActionPlayerView*)to, room, count));
        private readonly ListReader<ResourceView> resources =
            new(8, (game, id, to, room, count) => Native.bf_action_resources(game, (ActorId)id, (ResourceView*)to, room, count));

        internal ActionFight(Handle handle) : base(handle) { }

        /// <summary>The tick, the outcome, and what only the player has.</summary>
        public ActionFightView View
        {
            get
            {
                ActionFightView view;
                Native.bf_action_view(Handle, &view).OrThrow();
                return view;
            }
        }

        /// <summary>Starts a fight against a monster or an encounter. No tick is played.</summary>
        public static ActionFight Start(Pack pack, string id, Options options = null) =>
            new(Options.Start(Native.bf_action_start, pack, id, options));

        /// <summary>Starts the first fight of a run. <see cref="RunFight.Pick"/> makes it into each next one.</summary>
        public static ActionFight StartRun(Pack pack, string id, Options options = null) =>
            new(Options.Start(Native.bf_run_start_action, pack, id, options));

        /// <summary>
        /// Plays one tick. A button that cannot be obeyed is no error: the tick passes, and an event says
        /// why. A report that makes no sense throws, and then no tick passes.
        /// </summary>
        public void Step(Controls controls, ReadOnlySpan<Report> reports = default)
        {
            fixed (Report* start = reports) Native.bf_action_step(Handle, &controls, start, (nuint)reports.Length).OrThrow();
        }

        /// <summary>The same with the controls of each player, in order. Those that are left out touch nothing.</summary>
        public void StepAll(ReadOnlySpan<Controls> controls, ReadOnlySpan<Report> reports = default)
        {
            fixed (Controls* first = controls)
            fixed (Report* start = reports)
                Native.bf_action_step_all(Handle, first, (nuint)controls.Length, start, (nuint)reports.Length).OrThrow();
        }

        /// <summary>Takes the events that have not been taken yet, oldest first.</summary>
        public Events<ActionEvent> Events() => new(Handle, TakeEvents);

        /// <summary>Puts on gear that the player owns, in place of what was there. The player must be free to act.</summary>
        public void Equip(string id) => Native.bf_action_equip(Handle, Utf8.Keep(id)).OrThrow();

        /// <summary>Takes gear off. It stays in the inventory.</summary>
        public void Unequip(string id) => Native.bf_action_unequip(Handle, Utf8.Keep(id)).OrThrow();

        /// <summary>Holds the weapon in both hands, or in one.</summary>
        public void SetTwoHanded(bool isTwoHanded) => Native.bf_action_set_two_handed(Handle, isTwoHanded).OrThrow();

        /// <summary>As <see cref="Equip"/>, for any of the players.</summary>
        public void EquipFor(ActorId player, string id) => Native.bf_action_equip_for(Handle, player, Utf8.Keep(id)).OrThrow();

        /// <summary>As <see cref="Unequip"/>, for any of the players.</summary>
        public void UnequipFor(ActorId player, string id) => Native.bf_action_unequip_for(Handle, player, Utf8.Keep(id)).OrThrow();

        /// <summary>As <see cref="SetTwoHanded"/>, for any of the players.</summary>
        public void SetTwoHandedFor(ActorId player, bool isTwoHanded) =>
            Native.bf_action_set_two_handed_for(Handle, player, isTwoHanded).OrThrow();

        /// <summary>One actor, unless its id is stale.</summary>
        public ActorView? Actor(ActorId id)
        {
            ActorView actor;
            return Native.bf_action_actor(Handle, id, &actor).IsAllowed() ? actor : null;
        }

        /// <summary>The players, and then each monster. The dead are among them.</summary>
        public ReadOnlySpan<ActorView> Actors() => actors.Read(Handle);

        /// <summary>An actor's statuses.</summary>
        public ReadOnlySpan<ActionStatusView> Statuses(ActorId id) => statuses.Read(Handle, (nuint)id);

        /// <summary>Everything that the player has any of, with its items first.</summary>
        public ReadOnlySpan<GearView> Inventory() => InventoryOf(ActorId.Player);

        /// <summary>The same of any player.</summary>
        public ReadOnlySpan<GearView> InventoryOf(ActorId player) => inventory.Read(Handle, (nuint)player);

        /// <summary>What each player has besides its actor.</summary>
        public ReadOnlySpan<ActionPlayerView> Players() => players.Read(Handle);

        /// <summary>The resources that anything which a player owns can cost.</summary>
        public ReadOnlySpan<ResourceView> Resources(ActorId player) => resources.Read(Handle, (nuint)player);

        /// <summary>A monster's limbs.</summary>
        public ReadOnlySpan<LimbView> Limbs(ActorId id) => limbs.Read(Handle, (nuint)id);

        /// <summary>The arena's hazards, and then the zones that have appeared.</summary>
        public ReadOnlySpan<ZoneView> Zones() => zones.Read(Handle);

        /// <summary>The projectiles in flight.</summary>
        public ReadOnlySpan<ShotView> Shots() => shots.Read(Handle);

        /// <summary>The loot on the ground.</summary>
        public ReadOnlySpan<DropView> Drops() => drops.Read(Handle);
    }
}
