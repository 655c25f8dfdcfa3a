//! From flags to a pack, and to a plan for playing it.

use std::path::Path;

use bossforge_lab::{Plan, bot_named};
use bossforge_pack::{
    Conditions, Disk, Pack, Problem, Problems, ROOT_FILE, Subject, Tree, level_named,
};
use bossforge_turn::rules::{EnemyId, Level, Rules};
use bossforge_words::msg;

use crate::args::{Common, Difficulty, Frame, Playing};

const DEFAULT_PACK: &str = "match";

impl Common {
    /// The merged pack, with every `--set` applied.
    pub fn tree(&self) -> Result<Tree, Problems> {
        let here = Some(Path::new(ROOT_FILE)).filter(|path| path.exists());
        let path = self.pack.as_deref().or(here);
        let built_in =
            path.map_or(Some(DEFAULT_PACK), |path| path.to_str().filter(|_| !path.exists()));
        let mut tree = built_in
            .and_then(Tree::built_in)
            .unwrap_or_else(|| Tree::read(&Disk, path.unwrap_or(Path::new(ROOT_FILE))))?;
        self.set.iter().try_for_each(|change| tree.set(change))?;
        Ok(tree)
    }

    pub fn pack(&self) -> Result<Pack, Problems> {
        self.tree()?.compile()
    }
}

impl Difficulty {
    /// The level, for a pack that has any.
    pub fn level(&self, pack: &Pack) -> Result<Level, Problem> {
        self.difficulty
            .as_deref()
            .map_or(Ok(Level::default()), |name| level_named(pack.turn()?, name))
    }
}

impl Frame {
    pub fn max_turns(&self) -> Result<Option<u32>, Problem> {
        match self.max_seconds {
            Some(_) => Err(Problem::new(msg!("max-seconds")).help(msg!("max-seconds-help"))),
            None => Ok(self.max_turns),
        }
    }
}

impl Playing {
    pub fn plan<'p>(&self, rules: &'p Rules, subject: Subject) -> Result<Plan<'p>, Problem> {
        let enemy = |id: &String| Problem::find("enemy", &rules.enemies, id);
        self.plan_in_order(rules, subject, self.order.iter().map(enemy).collect::<Result<_, _>>()?)
    }

    pub fn plan_in_order<'p>(
        &self,
        rules: &'p Rules,
        subject: Subject,
        order: Vec<EnemyId>,
    ) -> Result<Plan<'p>, Problem> {
        let conditions = Conditions {
            difficulty: self.difficulty.difficulty.clone(),
            max_turns: self.frame.max_turns()?,
            elite: self.elite.clone(),
            environment: self.environment.clone(),
            phase: self.phase.clone(),
        };
        Plan::new(rules, subject, &conditions, bot_named(&self.bot)?, order, self.frame.seed)
    }
}
