using UnityEngine;

namespace Bossforge
{
    /// <summary>A bundle as an asset. Unity makes one of each file that ends in <c>.bossforge</c>.</summary>
    [PreferBinarySerialization]
    public sealed class BundleAsset : ScriptableObject, ISerializationCallbackReceiver
    {
        [SerializeField, HideInInspector]
        private byte[] bytes;

        private Pack pack;

        /// <summary>Its pack, which is opened once. The asset disposes of it.</summary>
        public Pack Pack => pack ??= Pack.FromBundle(bytes);

        /// <summary>An asset of a bundle's bytes, such as those of a patch that your game has downloaded.</summary>
        public static BundleAsset Create(byte[] bytes)
        {
            var asset = CreateInstance<BundleAsset>();
            asset.bytes = bytes;
            return asset;
        }

        void ISerializationCallbackReceiver.OnBeforeSerialize() { }

        // When the file changes, the Editor may read its new bytes into this same object.
        void ISerializationCallbackReceiver.OnAfterDeserialize() => OnDisable();

        private void OnDisable()
        {
            pack?.Dispose();
            pack = null;
        }
    }
}
