//! A way to call a layer.

use crate::{AnyLayer, Form, Heap, Target};
use arbitrary::Arbitrary;
use dynorm::Backend;

/// The backend, the form, and where the buffers lie.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Call {
    backend: u8,
    form: u8,
    cut: u16,
    offsets: [u8; 5],
}

impl Call {
    /// One of this CPU.
    pub fn backend(self) -> Backend {
        Backend::available().cycle().nth(usize::from(self.backend % 12)).unwrap()
    }

    /// One that the layer has.
    pub fn form<In: Copy + Default + 'static, Out: Target<In>>(
        self,
        layer: &AnyLayer<In, Out>,
    ) -> Form {
        self.form_among(layer.channels(), |form| layer.has(form))
    }

    /// One that `is_offered`.
    pub fn form_among(self, channels: usize, is_offered: impl Fn(Form) -> bool) -> Form {
        let forms = Form::all(usize::from(self.cut) % channels.saturating_add(1));
        let offered = forms.into_iter().filter(|&form| is_offered(form));
        offered.cycle().nth(usize::from(self.form % 12)).unwrap()
    }

    /// For the input, the residual and the output; and for the weights and the biases.
    pub fn memory(self) -> ([Heap; 3], [Heap; 2]) {
        // Half of the buffers start their allocation, where a sanitizer sees a read before them.
        let [x, residual, y, weight, bias] =
            self.offsets.map(|offset| Heap::at(usize::from(offset % 64).saturating_sub(31)));
        ([x, residual, y], [weight, bias])
    }
}
