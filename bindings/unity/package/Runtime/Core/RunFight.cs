using System;

namespace Bossforge
{
    /// <summary>
    /// A fight that may be the latest of a run. While the <see cref="Run"/> waits for a choice, show the
    /// <see cref="Choices"/> and <see cref="Pick"/> one.
    /// </summary>
    public abstract unsafe class RunFight : Game
    {
        private readonly ListReader<RunOption> choices =
            new(16, (game, _, to, room, count) => Native.bf_run_options(game, (RunOption*)to, room, count));
        private readonly ListReader<MapNode> map =
            new(64, (game, _, to, room, count) => Native.bf_run_map(game, (MapNode*)to, room, count));
        private readonly ListReader<ThingView> owned =
            new(32, (game, _, to, room, count) => Native.bf_run_owned(game, (ThingView*)to, room, count));
        private readonly ListReader<RunNews> news =
            new(8, (game, _, to, room, count) => Native.bf_run_news(game, (RunNews*)to, room, count));
        private readonly ListReader<Offer> offers =
            new(8, (game, _, to, room, count) => Native.bf_run_offers(game, (Offer*)to, room, count));
        private readonly ListReader<UpgradeView> upgrades =
            new(16, (game, _, to, room, count) => Native.bf_run_upgrades(game, (UpgradeView*)to, room, count));

        private protected RunFight(Handle handle) : base(handle) { }

        /// <summary>The run that this fight is in, if it is in one.</summary>
        public RunView? Run
        {
            get
            {
                RunView view;
                Code code = Native.bf_run_view(Handle, &view);
                if (code == Code.WrongKind) return null;
                code.OrThrow();
                return view;
            }
        }

        /// <summary>Picks one of the <see cref="Choices"/>. If a fight comes next, this becomes that fight.</summary>
        public void Pick(int index) => Native.bf_run_pick(Handle, (uint)Errors.NotNegative(index, nameof(index))).OrThrow();

        /// <summary>What the player can pick from, while the run waits for a choice.</summary>
        public ReadOnlySpan<RunOption> Choices() => choices.Read(Handle);

        /// <summary>The nodes of the act, floor by floor. A list of stages has none.</summary>
        public ReadOnlySpan<MapNode> Map() => map.Read(Handle);

        /// <summary>Everything that the player has.</summary>
        public ReadOnlySpan<ThingView> Owned() => owned.Read(Handle);

        /// <summary>What the latest pick, or the end of the latest fight, did.</summary>
        public ReadOnlySpan<RunNews> News() => news.Read(Handle);

        /// <summary>Those of the choices that are things to take or to buy.</summary>
        public ReadOnlySpan<Offer> Offers() => offers.Read(Handle);

        /// <summary>The player's upgrades and relics.</summary>
        public ReadOnlySpan<UpgradeView> Upgrades() => upgrades.Read(Handle);
    }
}
