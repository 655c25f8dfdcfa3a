//! The arithmetic of an ensemble Kalman update. Each member is a row of figures, and has a row of
//! gaps between its marks and those that are wanted.

/// What is added to each mark's variance, as a share of it, so that marks which say the same thing
/// leave the system solvable.
const RIDGE: f64 = 0.002;

pub(super) fn mean(rows: &[Vec<f64>]) -> Vec<f64> {
    let column = |at| rows.iter().map(|row: &Vec<f64>| row[at]).sum::<f64>() / rows.len() as f64;
    (0..rows[0].len()).map(column).collect()
}

/// That of each column of `a` with each column of `b`.
fn covariance(a: &[Vec<f64>], b: &[Vec<f64>]) -> Vec<Vec<f64>> {
    let (of_a, of_b) = (mean(a), mean(b));
    let each = |i: usize, j: usize| {
        a.iter().zip(b).map(|(a, b)| (a[i] - of_a[i]) * (b[j] - of_b[j])).sum::<f64>()
            / a.len() as f64
    };
    (0..of_a.len()).map(|i| (0..of_b.len()).map(|j| each(i, j)).collect()).collect()
}

/// Which row of gaps is the smallest, with each column measured by its own spread.
pub(super) fn nearest(gaps: &[Vec<f64>]) -> usize {
    let spread = covariance(gaps, gaps);
    let size = |row: &usize| -> f64 {
        let parts = gaps[*row].iter().enumerate().filter(|(at, _)| spread[*at][*at] > 0.0);
        parts.map(|(at, gap)| gap * gap / spread[at][at]).sum()
    };
    (0..gaps.len()).min_by(|a, b| size(a).total_cmp(&size(b))).unwrap_or_default()
}

/// The square of how far each point is from the members, by their own spread (Mahalanobis).
pub(super) fn distances(members: &[Vec<f64>], points: &[Vec<f64>]) -> Vec<f64> {
    let middle = mean(members);
    let offsets: Vec<Vec<_>> =
        (0..middle.len()).map(|at| points.iter().map(|it| it[at] - middle[at]).collect()).collect();
    let scaled = solve(spread(members), offsets.clone());
    let distance =
        |point: usize| offsets.iter().zip(&scaled).map(|(a, b)| a[point] * b[point]).sum();
    (0..points.len()).map(distance).collect()
}

/// The covariance of the columns, made solvable.
fn spread(rows: &[Vec<f64>]) -> Vec<Vec<f64>> {
    let mut spread = covariance(rows, rows);
    for (at, row) in spread.iter_mut().enumerate() {
        // A column that does not vary says nothing, and any variance leaves it so.
        row[at] = if row[at] > 1e-18 { row[at] * (1.0 + RIDGE) } else { 1.0 };
    }
    spread
}

/// Moves each member by what its gaps say of its figures, going by how the two vary together.
pub(super) fn update(members: &mut [Vec<f64>], gaps: &[Vec<f64>]) {
    let gains = solve(spread(gaps), covariance(gaps, members));
    for (member, gaps) in members.iter_mut().zip(gaps) {
        for (at, figure) in member.iter_mut().enumerate() {
            *figure -= gaps.iter().zip(&gains).map(|(gap, gain)| gap * gain[at]).sum::<f64>();
        }
    }
}

/// The `x` for which `a x = b`, by Gauss and Jordan. `a` is positive definite, so no pivot is 0.
fn solve(a: Vec<Vec<f64>>, b: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    let size = a.len();
    let mut rows: Vec<_> = a.into_iter().zip(b).map(|(a, b)| [a, b].concat()).collect();
    for at in 0..size {
        let pivot: Vec<_> = rows[at].iter().map(|value| value / rows[at][at]).collect();
        for row in &mut rows {
            let times = row[at];
            row.iter_mut().zip(&pivot).for_each(|(value, pivot)| *value -= times * pivot);
        }
        rows[at] = pivot;
    }
    rows.into_iter().map(|row| row[size..].to_vec()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_that_follow_from_the_figures_bring_every_member_to_the_truth() {
        // The truth is [3, -1], and the marks are the figures' sum, their difference, and a constant.
        let mut members: Vec<_> =
            (0..20).map(|n| vec![f64::from(n), f64::from(n * n % 7)]).collect();
        let gaps: Vec<_> =
            members.iter().map(|it| vec![it[0] + it[1] - 2.0, it[0] - it[1] - 4.0, 5.0]).collect();
        update(&mut members, &gaps);
        assert!(
            members.iter().all(|it| (it[0] - 3.0).abs() < 0.1 && (it[1] + 1.0).abs() < 0.1),
            "{members:?}"
        );
    }
}
