//! Lays out a call's memory for the board, and checks that only its results changed there.

use anyhow::{Context, Result, ensure};
use dynorm_reference::order::{Answer, Order};
use dynorm_reference::{Form, Outcome, Plain, from_planes, to_planes};
use std::ops::Range;
use zerocopy::IntoBytes;

/// Huge or NaN in every float type, so that a stray read spoils a sum.
const CANARY: u8 = 0xfe;
/// Four of the widest vectors.
const FENCE: usize = 64;

pub enum Pass<'a> {
    /// Adds to these orders.
    Ordering(&'a mut Vec<u8>),
    /// Takes from these answers.
    Judging(&'a [u8]),
}

pub struct Exchange<'a> {
    pub backend: &'a str,
    /// The bytes that the board has for a call.
    pub room: usize,
    pub pass: Pass<'a>,
    /// The cases that the board has run.
    pub judged: u64,
}

/// Nothing, if the board refused the call. The outcome's input is the stored sum, or empty.
type Reply<In, Out> = Option<Outcome<In, Out>>;

/// A call, with its memory.
pub struct Job {
    order: Order,
    memory: Vec<u8>,
}

impl Job {
    /// `layer` has no buffers yet. Each starts as many elements past a fence as `offsets` says.
    /// `x` is in rows, whatever the form.
    pub fn new<In: Plain, Out: Plain, W: Plain>(
        layer: Order,
        [weight, bias]: [&[W]; 2],
        [x, residual]: [&[In]; 2],
        offsets: [u8; 5],
    ) -> Self {
        let Order { form, subject, channels, .. } = layer;
        let planes = || to_planes(x, channels, subject.positions());
        let x = if form == Form::ChannelsFirst { &planes() } else { x };
        let residual = if form == Form::Residual { residual } else { &[] };
        let blank = vec![CANARY; x.len() * size_of::<Out>()];
        let (x, y) = if form.is_in_place() { (&[][..], x.as_bytes()) } else { (x, &blank[..]) };
        let contents = [
            (weight.as_bytes(), size_of::<W>()),
            (bias.as_bytes(), size_of::<W>()),
            (x.as_bytes(), size_of::<In>()),
            (residual.as_bytes(), size_of::<In>()),
            (y, size_of::<Out>()),
        ];
        let mut memory = Vec::new();
        let buffers = std::array::from_fn(|buffer| {
            let ((bytes, size), offset) = (contents[buffer], usize::from(offsets[buffer] % 16));
            let start = memory.len().next_multiple_of(16) + FENCE + offset * size;
            memory.resize(start, CANARY);
            memory.extend(bytes);
            [start, memory.len()]
        });
        memory.extend([CANARY; FENCE]);
        Self { order: Order { buffers, bytes: memory.len(), ..layer }, memory }
    }

    /// Takes the memory after the call.
    fn outcome<In: Plain, Out: Plain>(&self, after: &[u8]) -> Result<Outcome<In, Out>> {
        let Order { form, subject, channels, buffers, .. } = self.order;
        let [.., residual, y] = buffers.map(|[start, end]| start..end);
        let (mut right, input, mut output) =
            (self.memory.clone(), read(after, &residual), read(after, &y));
        for written in [residual, y] {
            right[written.clone()].copy_from_slice(&after[written]);
        }
        ensure!(after == right, "a canary or an input changed, around {buffers:?}");
        if form == Form::ChannelsFirst {
            output = from_planes(&output, channels, subject.positions());
        }
        Ok(Outcome { input, output })
    }
}

fn read<T: Plain>(memory: &[u8], place: &Range<usize>) -> Vec<T> {
    let mut values = vec![T::default(); place.len() / size_of::<T>()];
    values.as_mut_bytes().copy_from_slice(&memory[place.clone()]);
    values
}

impl Exchange<'_> {
    /// Gives nothing while ordering, or if a job does not fit the board.
    pub fn run<In: Plain, Out: Plain>(
        &mut self,
        jobs: [Job; 2],
    ) -> Result<Option<[Reply<In, Out>; 2]>> {
        if jobs.iter().any(|job| job.memory.len() > self.room) {
            return Ok(None);
        }
        let answers = match &mut self.pass {
            Pass::Ordering(orders) => {
                for Job { order, memory } in jobs {
                    orders.extend(order.encode().as_bytes());
                    orders.extend(memory);
                }
                return Ok(None);
            }
            Pass::Judging(answers) => answers,
        };
        let [first, second] = jobs.map(|job| {
            let answer = answers.split_off(..1 + job.memory.len());
            let (&answer, after) =
                answer.and_then(<[u8]>::split_first).context("no answer came")?;
            ensure!(answer != Answer::Clobbered as u8, "a callee-saved register changed");
            if answer == Answer::Refused as u8 {
                ensure!(after == job.memory, "a refused call wrote");
                return Ok(None);
            }
            job.outcome(after).map(Some)
        });
        let outcomes = [first?, second?];
        self.judged += u64::from(outcomes.iter().any(Option::is_some));
        Ok(Some(outcomes))
    }
}
