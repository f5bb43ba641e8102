//! Whatever words the loader accepts run without a panic, and with the same bits on every backend.
#![no_main]

use arbitrary::Arbitrary;
use dynorm::quant::{self, ResidualAdd};
use dynorm::{Backend, Error};
use dynorm_reference::scenario::{
    Call, Damage, IntegerTypes, Layer, Pattern, Scales, with_integers,
};
use dynorm_reference::{Heap, IntegerKernels, Memory, Step, Target, scalar};

#[derive(Arbitrary, Debug)]
struct Input {
    types: IntegerTypes,
    call: Call,
    /// The layer to load as. Its own words are the start, since few others pass the first check.
    layer: Layer,
    scales: Scales,
    x: Pattern,
    add_damage: Damage,
    damage: Damage,
}

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], len: usize, most: usize, seed: u32| {
    dynorm_fuzz::mutate(data, len, most, seed)
});
libfuzzer_sys::fuzz_target!(|input: Input| with_integers!(input.types, check(&input)));

fn check<In: Step, Out: Step + IntegerKernels<In> + Target<In>>(input: &Input) {
    let Input { call, scales, .. } = input;
    let (mut buffers, mut parameters) = call.memory();
    let layer = scales.quantized::<In, Out>(input.layer.case::<f32>(&mut parameters));
    let [mut for_words, mut for_add] = call.memory().1;
    let words = for_words.hold(&input.damage.of(layer.prepare().unwrap_or_default()));
    let [x, residual] = scales.addends::<In>();
    let add = ResidualAdd::prepare(x, residual, layer.input).map_or(Vec::new(), Vec::from);
    let add = ResidualAdd::<In>::load(for_add.hold(&input.add_damage.of(add))).ok();
    bytes_load_as_their_words::<In, Out>(words);

    let load = |backend| match layer.load(words, add, backend) {
        Err(Error::SumQuantization { .. }) => layer.load(words, None, backend),
        loaded => loaded,
    };
    let Ok(first) = load(scalar()) else { return };
    let channels = first.channels();
    assert!(
        22 + channels.div_ceil(2) <= words.len(),
        "{channels} channels from {} words",
        words.len()
    );
    let form = call.form(&first);
    let sample = channels * first.positions().unwrap_or(1);
    if sample > 1 << 17 {
        return;
    }
    let len = sample * input.layer.shape.rows.min(1 + 512 / sample);
    let [x, residual] = [0, 1].map(|salt| input.x.steps::<In>(len, salt));
    let right = first.run(form, &x, &residual, &mut buffers);
    for backend in Backend::available().filter(|&backend| backend != scalar()) {
        let outcome = load(backend).unwrap().run(form, &x, &residual, &mut buffers);
        assert!(outcome == right, "{backend}, {form:?}: {:?}", &words[..22]);
    }
}

/// Loading bytes does not depend on the layer, so one stands for all.
fn bytes_load_as_their_words<In: Step, Out: Step + IntegerKernels<In> + Target<In>>(words: &[u32]) {
    let (words, mut memory) = (&words[..words.len().min(256)], Heap::default());
    let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).chain([0xff]).collect();
    let bytes = memory.hold(&bytes);
    let from_bytes = quant::Dyt::<In, Out>::load_bytes(bytes).map(|layer| layer.channels());
    if bytes.as_ptr().cast::<u32>().is_aligned() {
        assert_eq!(from_bytes, quant::Dyt::<In, Out>::load(words).map(|layer| layer.channels()));
    }
}
