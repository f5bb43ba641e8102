"""What some model types need beside their default config in order to build."""

from configs import Config

_BERT, _DECODER = {"model_type": "bert"}, {"model_type": "bert", "is_decoder": True}
_MUSIC = {"text_encoder": {"model_type": "t5"}, "audio_encoder": {"model_type": "encodec"}}
_HEAD, _FORECAST = {"head_dim": 128}, {"prediction_length": 8}
_TOKENS = ["<image>", "<|extra_200|>"]

SEEDS: dict[str, Config] = {
    "autoformer": _FORECAST,
    "aya_vision": {"vision_config": {"model_type": "siglip_vision_model"}},
    "chameleon": {"vocabulary_map": {token: n for n, token in enumerate(_TOKENS)}},
    "dbrx": {"attn_config": {"rope_theta": 10000.0}},
    "dots1": {"n_routed_experts": 4, "n_shared_experts": 1, "num_experts_per_tok": 2},
    "emu3": {"vocabulary_map": {token: n for n, token in enumerate(_TOKENS)}},
    "encoder-decoder": {"encoder": _BERT, "decoder": _DECODER},
    "esm": {"vocab_size": 33, "pad_token_id": 1},
    "hunyuan_v1_dense": _HEAD,
    "hunyuan_v1_moe": _HEAD,
    "hunyuan_vl": {"text_config": _HEAD},
    "hunyuan_vl_text": _HEAD,
    "informer": _FORECAST,
    "lfm2_moe": {"num_hidden_layers": 4, "layer_types": ["conv", "full_attention"] * 2},
    "ministral": _HEAD,
    "musicgen": {**_MUSIC, "decoder": {}},
    "musicgen_melody": {**_MUSIC, "decoder": {}},
    "nemotron": {"num_key_value_heads": 8},
    "speech-encoder-decoder": {"encoder": {"model_type": "wav2vec2"}, "decoder": _DECODER},
    "time_series_transformer": _FORECAST,
    "vision-encoder-decoder": {"encoder": {"model_type": "vit"}, "decoder": _DECODER},
    "vision-text-dual-encoder": {"vision_config": {"model_type": "vit"}, "text_config": _BERT},
}
