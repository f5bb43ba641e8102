//! Makes the calls that the host orders, which is how the assembly is fuzzed. The host draws the
//! layers and rows, and judges all the memory that comes back.

use crate::ram::RAM_KIB;
use crate::request::Fault;
use crate::{cpu, layers};
use dynorm::{Output, Weight, bf16, f16};
use dynorm_reference::order::{Answer, Order, Subject};
use dynorm_reference::{Case, Forms, Number, Plain, Step, Target};
use semihosting::fs::File;
use semihosting::io::{Read, Write};
use zerocopy::{FromBytes, IntoBytes};

/// The bytes that one call may work in. The rest of the RAM is stack.
const ROOM: usize = 1024 * if RAM_KIB < 512 { RAM_KIB / 2 } else { RAM_KIB - 64 };

#[repr(align(16))]
struct Memory([u8; ROOM]);

/// Returns whether every order that could be read was answered.
#[inline(never)]
pub fn serve(fault: Option<Fault>) -> bool {
    defmt::println!("room for {} bytes", ROOM);
    let (Ok(mut orders), Ok(mut answers)) =
        (File::open(c"orders.bin"), File::create(c"answers.bin"))
    else {
        return false;
    };
    let (mut words, Memory(room)) = ([0; Order::WORDS], &mut Memory([0; ROOM]));
    while orders.read_exact(words.as_mut_bytes()).is_ok() {
        let order = Order::decode(words);
        let memory = &mut room[..order.bytes];
        if orders.read_exact(memory).is_err() {
            return false;
        }
        let answer = Call { order, buffers: split(memory, order.buffers), fault }.answer();
        let [.., [output, after]] = order.buffers;
        // A refused call has no result to spoil.
        match fault.filter(|_| matches!(answer, Answer::Done)) {
            Some(Fault::WrongResult) if output < after => memory[after - 1] ^= 0x10,
            Some(Fault::StrayWrite) => memory[after] = 0,
            _ => {}
        }
        if answers.write_all(&[answer as u8]).and(answers.write_all(memory)).is_err() {
            return false;
        }
    }
    true
}

fn split(mut memory: &mut [u8], buffers: [[usize; 2]; 5]) -> [&mut [u8]; 5] {
    let mut taken = 0;
    buffers.map(|[start, end]| {
        let buffer = &mut memory.split_off_mut(..end - taken).unwrap()[start - taken..];
        taken = end;
        buffer
    })
}

fn values<T: Plain>(bytes: &mut [u8]) -> &mut [T] {
    <[T]>::mut_from_bytes(bytes).ok().unwrap()
}

struct Call<'a> {
    order: Order,
    buffers: [&'a mut [u8]; 5],
    fault: Option<Fault>,
}

impl<'a> Call<'a> {
    fn answer(mut self) -> Answer {
        match self.order.types {
            ["f32", _] => self.floats::<f32, f32>(),
            ["f16", "f16"] => self.floats::<f16, f16>(),
            ["f16", _] => self.floats::<f16, f32>(),
            ["bf16", "bf16"] => self.floats::<bf16, bf16>(),
            ["bf16", _] => self.floats::<bf16, f32>(),
            ["i8", _] => self.integers::<i8, i8>(),
            [_, "i16"] => self.integers::<i16, i16>(),
            _ => self.integers::<i16, i8>(),
        }
    }

    fn take<T: Plain>(&mut self, buffer: usize) -> &'a mut [T] {
        values(core::mem::take(&mut self.buffers[buffer]))
    }

    #[inline(never)]
    fn floats<T: Number, W: Number + Weight<T>>(&mut self) -> Answer {
        let [weight, bias] = [0, 1].map(|buffer| Some(&*self.take(buffer)));
        let [weight, bias] = [weight, bias].map(|values| values.filter(|it| !it.is_empty()));
        let (Order { subject, tier, channels, .. }, mut answer) = (self.order, Answer::Refused);
        let run: layers::Visitor<T> = &mut |(layer, _)| answer = self.run(layer);
        match subject {
            Subject::Layer(formula) => {
                layers::float::<T, W>(&Case { formula, tier, channels, weight, bias }, run)
            }
            Subject::Activation(activation) => layers::activation(activation, tier, run),
        }
        answer
    }

    #[inline(never)]
    fn integers<In: Step, Out: Step + Output<In> + Target<In>>(&mut self) -> Answer {
        let Order { subject, tier, .. } = self.order;
        let (words, mut answer) = (self.take(0), Answer::Refused);
        let run: layers::Visitor<In, Out> = &mut |(layer, _)| answer = self.run(layer);
        _ = match subject {
            Subject::Layer(formula) => {
                layers::load(&Case { tier, ..Case::new(formula, &[]) }, words, run)
            }
            Subject::Activation(activation) => {
                layers::load_activation(activation, (tier, words), run)
            }
        };
        answer
    }

    #[inline(never)]
    fn run<In: Plain, Out: Plain>(&mut self, layer: &dyn Forms<In, Out>) -> Answer {
        let (x, residual, y, mut accepted) = (self.take(2), self.take(3), self.take(4), false);
        let mut call = || accepted = layer.accepts(self.order.form, x, residual, y);
        match (cpu::keeps_registers(&mut call, self.fault == Some(Fault::Clobber)), accepted) {
            (false, _) => Answer::Clobbered,
            (true, false) => Answer::Refused,
            (true, true) => Answer::Done,
        }
    }
}
