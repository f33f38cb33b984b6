"""The pretrained networks that Tussis can run, and where their publishers keep the weights."""

from dataclasses import dataclass
from typing import Literal

from tussis.engine.base.errors import TussisError
from tussis.engine.words.phrases import Phrase, phrase

_IMAGENET = phrase("imagenet")


@dataclass(frozen=True)
class Checksum:
    algorithm: Literal["sha256", "md5"]
    digest: str


@dataclass(frozen=True)
class PretrainedNetwork:
    name: str
    title: str
    size: int
    """How many numbers it returns."""
    source: str
    """A repository on the Hugging Face hub, or else the address of the publisher's file."""
    licence: str
    megabytes: int
    """The approximate size of the download."""
    checksum: Checksum | None = None
    trained_on: Phrase = _IMAGENET

    @property
    def on_hub(self) -> bool:
        """If not, the user downloads `source` and names the folder that holds it."""
        return not self.source.startswith("https://")

    @property
    def file_name(self) -> str:
        return "model.safetensors" if self.on_hub else self.source.rpartition("/")[2]


VGGISH = PretrainedNetwork(
    "vggish",
    "VGGish",
    128,
    "https://storage.googleapis.com/audioset/vggish_model.ckpt",
    "Apache-2.0",
    290,
    trained_on=phrase("youtube"),
)

WHISPER_TINY = PretrainedNetwork(
    "whisper-tiny",
    "Whisper tiny",
    2304,
    "openai/whisper-tiny",
    "Apache-2.0",
    151,
    Checksum("sha256", "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395"),
    trained_on=phrase("web-speech"),
)

IMAGE_NETWORKS = (
    PretrainedNetwork(
        "vgg16",
        "VGG16",
        4096,
        "timm/vgg16.tv_in1k",
        "BSD-3-Clause",
        553,
        Checksum("sha256", "57b026918159a6bf9faf8405c3a551903768e7138989d9c6224a14227203fad8"),
    ),
    PretrainedNetwork("vgg19", "VGG19", 4096, "timm/vgg19.tv_in1k", "BSD-3-Clause", 575),
    PretrainedNetwork(
        "resnet50",
        "ResNet50",
        2048,
        "timm/resnet50.a1_in1k",
        "Apache-2.0",
        102,
        Checksum("sha256", "773525d5821de224f8f30c33377b7a795d7863e08522698200d3217d3f2a41bb"),
    ),
    PretrainedNetwork(
        "inception-resnet-v2",
        "Inception-ResNet-v2",
        1536,
        "timm/inception_resnet_v2.tf_in1k",
        "Apache-2.0",
        224,
        Checksum("sha256", "dbea26b13a5fc8351919fed6a94222c0577ce324b2765fd081a798f837ca9d72"),
    ),
    PretrainedNetwork(
        "xception",
        "Xception",
        2048,
        "https://github.com/rwightman/pytorch-image-models/releases/download/v0.1-cadene/xception-43020ad28.pth",
        "Apache-2.0",
        92,
    ),
    PretrainedNetwork(
        "densenet121",
        "DenseNet121",
        1024,
        "timm/densenet121.tv_in1k",
        "Apache-2.0",
        32,
        Checksum("sha256", "c894c6d9caa317a8ca1942986dee7a16a86c77734a4d691d2abe05389cfef358"),
    ),
    PretrainedNetwork("densenet169", "DenseNet169", 1664, "timm/densenet169.tv_in1k", "Apache-2.0", 57),
    PretrainedNetwork(
        "densenet201",
        "DenseNet201",
        1920,
        "timm/densenet201.tv_in1k",
        "Apache-2.0",
        81,
        Checksum("sha256", "0f5db56213cd09ba5b4c53ddcdab0ae1c9a11bbd8fc07f0da71b0c099b2fd971"),
    ),
    PretrainedNetwork("mobilenet", "MobileNet", 1024, "timm/mobilenetv1_100.ra4_e3600_r224_in1k", "Apache-2.0", 17),
    PretrainedNetwork(
        "mobilenet-v2",
        "MobileNetV2",
        1280,
        "timm/mobilenetv2_100.ra_in1k",
        "Apache-2.0",
        14,
        Checksum("sha256", "55ea4fb3a96010b933710ebf44fc965b070d5cd054d3f35e44f2d1320b4a714e"),
    ),
    PretrainedNetwork("nasnet-large", "NASNet-Large", 4032, "timm/nasnetalarge.tf_in1k", "Apache-2.0", 356),
    PretrainedNetwork(
        "nasnet-mobile",
        "NASNet-Mobile",
        1056,
        "https://storage.googleapis.com/tensorflow/keras-applications/nasnet/NASNet-mobile-no-top.h5",
        "Apache-2.0",
        20,
        # The checksum that Keras Applications publishes for this file.
        Checksum("md5", "1ed92395b5b598bdda52abe5c0dbfd63"),
    ),
)

NETWORKS = {network.name: network for network in (VGGISH, WHISPER_TINY, *IMAGE_NETWORKS)}


def network_named(name: str) -> PretrainedNetwork:
    if name not in NETWORKS:
        raise TussisError(f"There is no network “{name}”. Choose from: {', '.join(NETWORKS)}.")
    return NETWORKS[name]
