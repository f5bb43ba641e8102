//! Linear least squares, in plain f64 so that every machine derives the same bits.

/// Returns the `c` that minimizes `|columns · c − target|`, by modified Gram–Schmidt.
pub fn solve(mut columns: Vec<Vec<f64>>, target: Vec<f64>) -> Vec<f64> {
    let unknowns = columns.len();
    columns.push(target);
    let mut triangle = vec![vec![0.0; unknowns + 1]; unknowns];
    for (i, row) in triangle.iter_mut().enumerate() {
        row[i] = dot(&columns[i], &columns[i]).sqrt();
        let unit: Vec<f64> = columns[i].iter().map(|value| value / row[i]).collect();
        for (column, projection) in columns.iter_mut().zip(row).skip(i + 1) {
            *projection = dot(&unit, column);
            for (value, direction) in column.iter_mut().zip(&unit) {
                *value -= *projection * direction;
            }
        }
    }
    let mut solution = vec![0.0; unknowns];
    for (i, row) in triangle.iter().enumerate().rev() {
        solution[i] = (row[unknowns] - dot(&row[..unknowns], &solution)) / row[i];
    }
    solution
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
